package org.nativekb.command;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.nativekb.bridge.InvalidInputException;

/** Tells whether /kb import was given a file or a pasted list of values. The library reads either. */
final class ImportArguments {
    private static final Pattern OPTION = Pattern.compile("(?i)-*(from|name|prefix)(=.*)?");
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    private static final Pattern SEPARATOR = Pattern.compile("[ =:]");

    private ImportArguments() {
    }

    /** The arguments for the library: a checked path or the pasted list as one string, then the options. */
    static List<String> of(List<String> arguments, ServerFiles files) throws InvalidInputException {
        List<String> subject = new ArrayList<>();
        List<String> options = new ArrayList<>();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext();) {
            String word = rest.next();
            boolean isOption = OPTION.matcher(word).matches();
            (isOption ? options : subject).add(word);
            if (isOption && !word.contains("=") && rest.hasNext()) {
                options.add(rest.next());
            }
        }
        String text = String.join(" ", subject);
        List<String> words = new ArrayList<>();
        if (subject.isEmpty()) {
            throw new InvalidInputException("Type a file name, or paste values like this: friction 2 horizontal 0.35 "
                    + "vertical 0.35");
        } else if (files.hasExtension(text)) {
            words.add(files.find(text));
        } else if (!files.hasExtension(subject.get(0)) && DIGIT.matcher(text).find()
                && SEPARATOR.matcher(text).find()) {
            words.add("--values=" + text);
        } else {
            words.add(files.find(subject.get(0)));
            words.addAll(subject.subList(1, subject.size()));
        }
        words.addAll(options);
        return words;
    }
}
