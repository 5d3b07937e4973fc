# Each C file here is a program of its own: bench/make_amd.c becomes build/bench/make_amd.
file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS bench_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE memchart_core)
endforeach()
target_link_libraries(make_nvidia PRIVATE test_support)
