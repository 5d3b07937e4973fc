cmake_minimum_required(VERSION 3.16)
project(chart LANGUAGES C)

find_package(memchart REQUIRED)
add_executable(chart chart.c)
target_link_libraries(chart PRIVATE memchart::memchart)
