# A C user's project. It is no part of NativeKB's build, and knows only the installed copy.
cmake_minimum_required(VERSION 3.20)
project(Consumer LANGUAGES C)

find_package(NativeKB REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE NativeKB::nkb)
