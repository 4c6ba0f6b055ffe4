# static_yaml and static_utf8proc. They are linked statically, so that a server needs nothing installed.
if(NOT NKB_DEPENDENCY_SOURCES)
    foreach(library IN ITEMS yaml utf8proc)
        find_path(${library}_include ${library}.h REQUIRED)
        find_library(${library}_archive ${CMAKE_STATIC_LIBRARY_PREFIX}${library}${CMAKE_STATIC_LIBRARY_SUFFIX} REQUIRED)
        add_library(static_${library} STATIC IMPORTED)
        set_target_properties(static_${library} PROPERTIES IMPORTED_LOCATION ${${library}_archive}
            INTERFACE_INCLUDE_DIRECTORIES ${${library}_include})
    endforeach()
    return()
endif()

set(folder ${NKB_DEPENDENCY_SOURCES}/libyaml)
file(GLOB sources ${folder}/src/*.c)
add_library(static_yaml STATIC ${sources})
target_include_directories(static_yaml SYSTEM PUBLIC ${folder}/include)
target_compile_definitions(static_yaml PUBLIC YAML_DECLARE_STATIC
    PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

set(folder ${NKB_DEPENDENCY_SOURCES}/utf8proc)
add_library(static_utf8proc STATIC ${folder}/utf8proc.c)
target_include_directories(static_utf8proc SYSTEM PUBLIC ${folder})
target_compile_definitions(static_utf8proc PUBLIC UTF8PROC_STATIC)

target_compile_options(static_yaml PRIVATE ${NKB_STACK_LIMITS})
target_compile_options(static_utf8proc PRIVATE ${NKB_STACK_LIMITS})
