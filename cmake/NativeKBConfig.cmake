# find_package(NativeKB) defines the target NativeKB::nkb.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_library(NativeKB_YAML_LIBRARY yaml)
find_library(NativeKB_UTF8PROC_LIBRARY utf8proc)
if(NOT NativeKB_YAML_LIBRARY OR NOT NativeKB_UTF8PROC_LIBRARY)
    set(NativeKB_FOUND FALSE)
    set(NativeKB_NOT_FOUND_MESSAGE "NativeKB needs libyaml and utf8proc (Debian: libyaml-dev and libutf8proc-dev)")
elseif(NOT TARGET NativeKB::nkb)
    include(${CMAKE_CURRENT_LIST_DIR}/NativeKBTargets.cmake)
    target_link_libraries(NativeKB::nkb INTERFACE ${NativeKB_YAML_LIBRARY} ${NativeKB_UTF8PROC_LIBRARY}
        Threads::Threads)
endif()
