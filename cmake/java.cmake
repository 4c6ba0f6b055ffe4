# Finds the JDK, and compiles Java. NKB_JAVA is the folder of all classes.
find_package(Java 1.8 REQUIRED COMPONENTS Runtime Development)

if(NKB_HOST_BUILD)
    set(NKB_JAVA ${NKB_HOST_BUILD}/java)
else()
    set(NKB_JAVA ${PROJECT_BINARY_DIR}/java)
endif()

# A tool or a test ends before the optimising compiler or a parallel collector has paid for itself.
set(NKB_JVM_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC)

# For all that must run on a server's Java.
set(NKB_JAVAC_OPTIONS -Xlint:all,-options,-path)
if(Java_VERSION VERSION_GREATER_EQUAL 9)
    list(APPEND NKB_JAVAC_OPTIONS --release 8)
endif()
if(NKB_TESTS)
    list(APPEND NKB_JAVAC_OPTIONS -Werror)
endif()

# nkb_compile_java(NAME SOURCES file... [CLASSPATH entry...] [OPTIONS option...] [DEPENDS name...])
# Makes the target NAME_classes, with its classes in NKB_JAVA/NAME. With NKB_HOST_BUILD they are there already.
function(nkb_compile_java name)
    if(NKB_HOST_BUILD)
        add_custom_target(${name}_classes)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;CLASSPATH;OPTIONS;DEPENDS")
    set(folder ${NKB_JAVA}/${name})
    list(JOIN arg_CLASSPATH ":" classpath)
    list(TRANSFORM arg_DEPENDS REPLACE "(.+)" "${NKB_JAVA}/\\1.stamp" OUTPUT_VARIABLE stamps)
    list(TRANSFORM arg_DEPENDS APPEND _classes)
    list(TRANSFORM NKB_JVM_OPTIONS PREPEND -J OUTPUT_VARIABLE jvm_options)
    add_custom_command(OUTPUT ${folder}.stamp
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${Java_JAVAC_EXECUTABLE} ${jvm_options} -encoding UTF-8 -proc:none -d ${folder}
            -cp "${folder}:${classpath}" ${arg_OPTIONS} ${arg_SOURCES}
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}.stamp
        DEPENDS ${arg_SOURCES} ${arg_DEPENDS} ${stamps} COMMENT "Compiling Java: ${name}" VERBATIM)
    add_custom_target(${name}_classes ALL DEPENDS ${folder}.stamp)
endfunction()
