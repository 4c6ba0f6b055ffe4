# A test is named after its folder. One that shares a folder with others is FOLDER/PART.
add_compile_options(${NKB_WARNINGS})

add_executable(print_bits portable/print_bits.c)
target_link_libraries(print_bits PRIVATE nkb_scenes)
if(NKB_ENGINE_ONLY)
    return()
endif()

# scripts/test also builds this one with ThreadSanitizer.
find_package(Threads REQUIRED)
add_executable(reload_race threads/reload_race.c)
target_link_libraries(reload_race PRIVATE nkb_config Threads::Threads)
add_test(NAME threads COMMAND reload_race)

# A locale with a decimal comma, built here so that the machine needs none installed.
if(NKB_HOST_BUILD)
    set(locales ${NKB_HOST_BUILD}/tests/locales)
    add_custom_target(german_locale)
else()
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
        COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
        COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
    add_custom_target(german_locale ALL DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)
endif()
set(german LOCPATH=${locales} LC_ALL=de_DE.UTF-8)

find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
file(GLOB sources CONFIGURE_DEPENDS native/*.c)
if(NKB_SANITIZE)
    # The sanitizers' frames are larger than the product's.
    list(FILTER sources EXCLUDE REGEX "/stack_test\\.c$")
endif()
add_executable(native_tests ${sources})
add_dependencies(native_tests german_locale)
target_link_libraries(native_tests PRIVATE nkb_cli nkb_scenes static_utf8proc PkgConfig::check Threads::Threads)
target_link_options(native_tests PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free,--wrap=pthread_create
    LINKER:--wrap=yaml_parser_set_input,--wrap=yaml_parser_delete)
target_compile_options(native_tests PRIVATE -Wno-conversion -Wno-format-extra-args)
# The tests' own code is not worth optimising across files.
target_compile_options(native_tests PRIVATE -O1 -fno-lto)

# A test for each file, so that they run side by side. A file with a header is a helper.
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(NOT name STREQUAL main AND NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/native/${name}.h)
        add_test(NAME native/${name} COMMAND native_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(native/${name} PROPERTIES ENVIRONMENT "${german};CK_RUN_CASE=${name}.c"
            FAIL_REGULAR_EXPRESSION "Checks: 0,")
    endif()
endforeach()
# The longest starts first.
set_tests_properties(native/fit_test PROPERTIES COST 1000)

if(NKB_SANITIZE)
    # The others test no C that these miss, or cannot run here: AddressSanitizer reserves more than the limits' cap.
    set(folders cli)
else()
    file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.js)
    list(TRANSFORM folders REPLACE "/.*" "")
    list(REMOVE_DUPLICATES folders)
    # It needs the release jar, and scripts/test-release runs it.
    list(REMOVE_ITEM folders release)
endif()
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.test.js)
    add_test(NAME ${folder} COMMAND node --test ${sources} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${folder} PROPERTIES
        ENVIRONMENT "NKB=$<TARGET_FILE:nkb>;ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")
endforeach()

# The stand-in host runs the real jar, with the real Netty in place of its declarations.
file(GLOB junit /usr/share/java/junit-jupiter-*[a-z].jar /usr/share/java/junit-platform-*[a-z].jar)
set(libraries ${junit} /usr/share/java/asm-all.jar)
foreach(name IN ITEMS opentest4j apiguardian-api picocli univocity-parsers netty-common netty-buffer netty-transport
        netty-resolver opentest4j-reporting-events opentest4j-reporting-schema)
    list(APPEND libraries /usr/share/java/${name}.jar)
endforeach()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS shim/*.java other-plugins/*.java)
nkb_compile_java(shim_tests SOURCES ${sources} CLASSPATH ${libraries} ${NKB_JAVA}/bukkit ${NKB_JAVA}/shim DEPENDS shim)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS modern/*.java)
nkb_compile_java(modern_tests SOURCES ${sources} DEPENDS shim_tests
    CLASSPATH ${libraries} ${NKB_JAVA}/bukkit ${NKB_JAVA}/shim ${NKB_JAVA}/shim_tests)

# Only scripts/e2e runs it, but it calls classes that are no API and may change.
nkb_compile_java(other_server SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/e2e/neighbour/OtherServer.java DEPENDS shim
    CLASSPATH ${NKB_JAVA}/bukkit ${NKB_JAVA}/shim)
add_dependencies(modern_tests_classes other_server_classes)

set(environment ${german})
set(jvm_options ${NKB_JVM_OPTIONS})
if(NKB_SANITIZE)
    set(runtime libasan.so)
    if(CMAKE_C_COMPILER_ID MATCHES Clang)
        set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
    endif()
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE asan
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    # A test's JVM starts nkb, which inherits the preloaded runtime, and so must not hold another.
    cmake_path(GET asan PARENT_PATH runtime_folder)
    target_link_options(nkb PRIVATE "$<$<C_COMPILER_ID:Clang>:-shared-libsan;-Wl,-rpath,${runtime_folder}>")
    # The JVM leaks by design, and uses SIGSEGV itself.
    list(APPEND environment LD_PRELOAD=${asan} ASAN_OPTIONS=detect_leaks=0:handle_segv=0)
    # Its frames are larger than the product's. The plain build checks that those fit the JVM's usual reserve.
    list(APPEND jvm_options -XX:StackShadowPages=50)
endif()

set(jar ${PROJECT_BINARY_DIR}/NativeKB.jar)
list(JOIN libraries ":" classpath)
set(java ${Java_JAVA_EXECUTABLE} ${jvm_options} -Xcheck:jni -ea -Dplugin.jar=${jar})
set(classpath ${jar}:${classpath}:${NKB_JAVA}/shim_tests)

# The declarations have every server's API, and these tests play Spigot 1.8.8.
set(old_api ${NKB_JAVA}/bukkit-1.8)
if(NOT NKB_HOST_BUILD)
    add_custom_command(OUTPUT ${old_api}.stamp
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${old_api}
        COMMAND ${java} -cp ${classpath} org.nativekb.host.ApiVersion ${NKB_JAVA}/bukkit ${old_api}
        COMMAND ${CMAKE_COMMAND} -E touch ${old_api}.stamp
        DEPENDS ${NKB_JAVA}/shim_tests.stamp VERBATIM)
    add_custom_target(old_api_classes ALL DEPENDS ${old_api}.stamp)
    add_dependencies(old_api_classes shim_tests_classes)
    add_dependencies(modern_tests_classes old_api_classes)
endif()
set(run_shim ${java} -cp ${classpath}:${old_api} org.junit.platform.console.ConsoleLauncher --fail-if-no-tests
    --disable-banner --disable-ansi-colors --scan-classpath ${NKB_JAVA}/shim_tests)
add_test(NAME shim/bridge COMMAND ${run_shim} --include-package org.nativekb.bridge
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME shim/plugin COMMAND ${run_shim} --exclude-package org.nativekb.bridge
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The plugin tells servers apart by their classes, so this gives each family a class loader.
add_test(NAME modern WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${java} -cp ${classpath}:${NKB_JAVA}/bukkit:${NKB_JAVA}/modern_tests org.nativekb.family.RunFamilies)
set_tests_properties(shim/bridge shim/plugin modern PROPERTIES ENVIRONMENT "${environment}" COST 100
    FAIL_REGULAR_EXPRESSION "in native method|WARNING: JNI")
