add_compile_options(${NKB_WARNINGS})

add_executable(print_bits portable/print_bits.c)
target_link_libraries(print_bits PRIVATE nkb_scenes)
if(NKB_ENGINE_ONLY)
    return()
endif()

# scripts/test also builds this one with ThreadSanitizer.
find_package(Threads REQUIRED)
add_executable(reload_race threads/reload_race.c)
target_link_libraries(reload_race PRIVATE nkb_report Threads::Threads)
add_test(NAME threads COMMAND reload_race)

# A locale with a decimal comma, built here so that the machine needs none installed.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
    COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
add_custom_target(german_locale ALL DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)
set(german LOCPATH=${locales} LC_ALL=de_DE.UTF-8)

find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_executable(native_tests ${sources})
target_link_libraries(native_tests PRIVATE nkb_cli nkb_scenes PkgConfig::check)
target_link_options(native_tests PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free,--wrap=pthread_create
    LINKER:--wrap=yaml_parser_set_input,--wrap=yaml_parser_delete)
target_compile_options(native_tests PRIVATE -Wno-conversion -Wno-format-extra-args)
add_test(NAME native COMMAND native_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(native PROPERTIES ENVIRONMENT "${german}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.test.js)
add_test(NAME command COMMAND node --test ${sources} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(command PROPERTIES ENVIRONMENT "NKB=$<TARGET_FILE:nkb>;ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")

# AddressSanitizer reserves more address space than the cap allows.
if(NOT NKB_SANITIZE)
    add_test(NAME limits COMMAND node --test tests/limits/limits.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(limits PROPERTIES ENVIRONMENT NKB=$<TARGET_FILE:nkb>)
endif()

# The stand-in host runs the real jar, with the real Netty in place of its declarations.
file(GLOB junit /usr/share/java/junit-jupiter-*[a-z].jar /usr/share/java/junit-platform-*[a-z].jar)
set(libraries ${junit} ${PROJECT_BINARY_DIR}/java/bukkit)
foreach(name IN ITEMS opentest4j apiguardian-api picocli univocity-parsers netty-common netty-buffer netty-transport
        netty-resolver opentest4j-reporting-events opentest4j-reporting-schema)
    list(APPEND libraries /usr/share/java/${name}.jar)
endforeach()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS shim/*.java other-plugins/*.java)
nkb_compile_java(shim_tests SOURCES ${sources} CLASSPATH ${libraries} ${PROJECT_BINARY_DIR}/java/shim DEPENDS shim)

set(asm /usr/share/java/asm-all.jar)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS modern/*.java)
nkb_compile_java(modern_tests SOURCES ${sources} DEPENDS shim_tests
    CLASSPATH ${libraries} ${asm} ${PROJECT_BINARY_DIR}/java/shim ${PROJECT_BINARY_DIR}/java/shim_tests)

set(environment ${german})
if(NKB_SANITIZE)
    # The JVM leaks by design, and uses SIGSEGV itself.
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE asan
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND environment LD_PRELOAD=${asan} ASAN_OPTIONS=detect_leaks=0:handle_segv=0)
endif()

set(jar ${PROJECT_BINARY_DIR}/NativeKB.jar)
list(JOIN libraries ":" classpath)
# Little here runs often enough to repay the optimising compiler.
set(java ${Java_JAVA_EXECUTABLE} -XX:TieredStopAtLevel=1 -Xcheck:jni -ea -Dplugin.jar=${jar})
set(classpath ${jar}:${classpath}:${PROJECT_BINARY_DIR}/java/shim_tests)
add_test(NAME shim WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${java} -cp ${classpath} org.junit.platform.console.ConsoleLauncher --fail-if-no-tests --disable-banner
        --disable-ansi-colors --scan-classpath ${PROJECT_BINARY_DIR}/java/shim_tests)

# The plugin tells servers apart by their classes, so this gives each family a class loader.
add_test(NAME modern WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${java} -cp ${classpath}:${asm}:${PROJECT_BINARY_DIR}/java/modern_tests
        org.nativekb.family.RunFamilies)
set_tests_properties(shim modern PROPERTIES ENVIRONMENT "${environment}"
    FAIL_REGULAR_EXPRESSION "in native method|WARNING: JNI")
