add_library(fuzz_harness OBJECT harness.c scratch.c)
target_include_directories(fuzz_harness PUBLIC .)
target_link_libraries(fuzz_harness PUBLIC memchart_core)
target_link_options(fuzz_harness INTERFACE LINKER:--wrap=mc_catalog_load)

# A target is driven by libFuzzer with the mutator, or else by the replay.
add_library(fuzz_mutator OBJECT mutator.c)
add_library(fuzz_replay OBJECT replay.c)
target_link_libraries(fuzz_mutator PRIVATE memchart_core INTERFACE -fsanitize=fuzzer)
target_link_libraries(fuzz_replay PRIVATE memchart_core)

# targets/csv.c becomes the program fuzz_csv, and the test fuzz.csv.
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS target_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  if(MEMCHART_FUZZ)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness fuzz_mutator)
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness fuzz_replay)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} samples fuzz/inputs/${name}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(fuzz.${name} PROPERTIES TIMEOUT 300)
  endif()
endforeach()

target_link_libraries(fuzz_command PRIVATE memchart_commands)
target_compile_definitions(fuzz_command PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_options(fuzz_command PRIVATE LINKER:--wrap=mc_write_files,--wrap=mc_write_standard_output)
