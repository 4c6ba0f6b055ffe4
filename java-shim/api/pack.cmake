# Packs org.nativekb.api as a Maven repository: the folder BUILD/api, and the same as BUILD/NativeKB-api.zip.
# Run with cmake -P, given BUILD, VERSION, BUKKIT (a class path), JAVA, JAVADOC and JVM_OPTIONS.
separate_arguments(JVM_OPTIONS)
set(package org/nativekb/api)
set(repository ${BUILD}/api)
set(artifact ${repository}/org/nativekb/nativekb-api)
set(stem ${artifact}/${VERSION}/nativekb-api-${VERSION})
set(parts ${BUILD}/java/api-parts)
file(REMOVE_RECURSE ${repository} ${parts})

function(pack archive folder)
    execute_process(COMMAND ${JAVA} ${JVM_OPTIONS} -cp ${BUILD}/java/tools PackJar ${archive} ${folder}
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

configure_file(${CMAKE_CURRENT_LIST_DIR}/maven-metadata.xml.in ${artifact}/maven-metadata.xml @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/pom.xml.in ${stem}.pom @ONLY)

# The plugin's own class files, so the two cannot differ. The pom inside lets `mvn install:install-file` name the jar.
file(COPY ${BUILD}/java/shim/${package}/ DESTINATION ${parts}/classes/${package})
configure_file(${stem}.pom ${parts}/classes/META-INF/maven/org.nativekb/nativekb-api/pom.xml COPYONLY)
pack(${stem}.jar ${parts}/classes)

file(COPY ${CMAKE_CURRENT_LIST_DIR}/../src/${package}/ DESTINATION ${parts}/sources/${package})
pack(${stem}-sources.jar ${parts}/sources)

list(TRANSFORM JVM_OPTIONS PREPEND -J OUTPUT_VARIABLE tool_options)
execute_process(COMMAND ${JAVADOC} -locale en_US ${tool_options} -quiet -Xdoclint:all -Xwerror -notimestamp -noindex
    -encoding UTF-8 -docencoding UTF-8 -windowtitle "NativeKB API ${VERSION}" -d ${parts}/javadoc -cp ${BUKKIT}
    -sourcepath ${parts}/sources org.nativekb.api COMMAND_ERROR_IS_FATAL ANY)
pack(${stem}-javadoc.jar ${parts}/javadoc)

file(GLOB_RECURSE files ${repository}/*)
foreach(path IN LISTS files)
    file(SHA1 ${path} checksum)
    file(WRITE ${path}.sha1 ${checksum})
endforeach()
pack(${BUILD}/NativeKB-api.zip ${repository})
