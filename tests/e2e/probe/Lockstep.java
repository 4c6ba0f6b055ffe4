package e2e.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import org.bukkit.Bukkit;

/**
 * Holds the ticking thread between ticks and takes the suite's requests, one a line. Each is answered with "ok RESULT"
 * or "error REASON". The request "tick" lets the server run, and is answered when it is held again.
 */
final class Lockstep {
    private final Socket socket;
    private final BufferedReader requests;
    private final PrintWriter answers;
    private final UnaryOperator<String> actions;

    Lockstep(int port, UnaryOperator<String> actions) throws IOException {
        this.actions = actions;
        socket = new Socket("127.0.0.1", port);
        socket.setTcpNoDelay(true);
        requests = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        answers = new PrintWriter(new OutputStreamWriter(socket.getOutputStream(), StandardCharsets.UTF_8), true);
    }

    void hold() {
        if (socket.isClosed()) {
            return;
        }
        answers.println("ok");
        for (String request = nextRequest(); request != null; request = nextRequest()) {
            if ("tick".equals(request)) {
                return;
            }
            answers.println(answer(request));
        }
        // The suite has hung up, or has been killed. Either way the server must not outlive it.
        close();
        Bukkit.shutdown();
    }

    void close() {
        answers.close();
    }

    private String nextRequest() {
        try {
            return requests.readLine();
        } catch (IOException e) {
            return null;
        }
    }

    private String answer(String request) {
        try {
            return "ok " + actions.apply(request);
        } catch (RuntimeException e) {
            Bukkit.getLogger().log(Level.SEVERE, "The probe could not do: " + request, e);
            return "error " + e.getClass().getName();
        }
    }
}
