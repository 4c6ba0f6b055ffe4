<?xml version="1.0" encoding="UTF-8"?>
<!-- Debian's packages stand in for every repository that is not a folder. -->
<settings>
    <mirrors>
        <mirror>
            <id>debian</id>
            <mirrorOf>external:*</mirrorOf>
            <url>file:///usr/share/maven-repo</url>
        </mirror>
    </mirrors>
</settings>
