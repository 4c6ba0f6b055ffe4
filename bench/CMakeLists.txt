add_compile_options(${NKB_WARNINGS})

# Seeded inputs, which the tests use too.
file(GLOB sources CONFIGURE_DEPENDS scenes/*.c)
add_library(nkb_scenes STATIC ${sources})
target_include_directories(nkb_scenes PUBLIC scenes ${PROJECT_SOURCE_DIR}/native/engine)
target_link_libraries(nkb_scenes PUBLIC nkb_engine)

if(NKB_ENGINE_ONLY)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_executable(nkb-bench ${sources})
target_link_libraries(nkb-bench PRIVATE nkb_scenes nkb_config)

if(NKB_PLUGIN)
    file(GLOB sources CONFIGURE_DEPENDS java/*.java)
    nkb_compile_java(bench SOURCES ${sources} CLASSPATH ${PROJECT_BINARY_DIR}/java/shim DEPENDS shim
        OPTIONS ${NKB_JAVAC_OPTIONS})
endif()
