add_compile_options(${NKB_WARNINGS} ${NKB_STACK_LIMITS})

# Seeded inputs, which the tests use too.
file(GLOB sources CONFIGURE_DEPENDS scenes/*.c)
add_library(nkb_scenes STATIC ${sources})
target_include_directories(nkb_scenes PUBLIC scenes ${PROJECT_SOURCE_DIR}/native/engine)
target_link_libraries(nkb_scenes PUBLIC nkb_engine)
# Only nkb-ping and the tests run a duel, so no server does.
set_source_files_properties(scenes/duel_scene.c PROPERTIES COMPILE_OPTIONS -Wno-frame-larger-than)

if(NKB_ENGINE_ONLY)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(nkb_bench STATIC ${sources})
target_include_directories(nkb_bench PUBLIC native)
target_link_libraries(nkb_bench PUBLIC nkb_text PRIVATE nkb_scenes nkb_config)

add_executable(nkb-bench native/main.c)
target_link_libraries(nkb-bench PRIVATE nkb_bench)

add_executable(nkb-ping ping/main.c)
target_link_libraries(nkb-ping PRIVATE nkb_scenes)

if(NKB_PLUGIN)
    file(GLOB sources CONFIGURE_DEPENDS java/*.java)
    nkb_compile_java(bench SOURCES ${sources} OPTIONS ${NKB_JAVAC_OPTIONS})
endif()
