# What `cmake --install` gives C users. Included from native/, whose sources and their options it shares.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Compiled a second time, without LTO: an archive of one compiler's bytecode is no use to another.
add_library(nkb_library STATIC)
foreach(part IN ITEMS engine text config)
    target_sources(nkb_library PRIVATE $<TARGET_PROPERTY:nkb_${part},SOURCES>)
    target_include_directories(nkb_library PRIVATE $<TARGET_PROPERTY:nkb_${part},INCLUDE_DIRECTORIES>)
endforeach()
# Two targets must not make the sine table at once.
add_dependencies(nkb_library nkb_engine)
set_target_properties(nkb_library PROPERTIES OUTPUT_NAME nkb EXPORT_NAME nkb INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
target_include_directories(nkb_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(nkb_library INTERFACE m)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/NativeKB)
write_basic_package_version_file(NativeKBConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS nkb_library EXPORT NativeKBTargets)
install(TARGETS nkb)
install(DIRECTORY include/nkb TYPE INCLUDE)
install(EXPORT NativeKBTargets NAMESPACE NativeKB:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/NativeKBConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NativeKBConfigVersion.cmake
    DESTINATION ${package_folder})

# Relative paths, because `cmake --install --prefix` may choose the prefix after this file is written.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/nativekb.pc.in nativekb.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nativekb.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
