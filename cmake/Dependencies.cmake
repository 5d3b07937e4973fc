# Gathers every library that memchart links into the interface target memchart_dependencies.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(REQUIRED_LIBRARIES REQUIRED IMPORTED_TARGET
                  libxml-2.0 yaml-0.1 libpcre2-8 zlib jansson)

add_library(memchart_dependencies INTERFACE)
target_link_libraries(memchart_dependencies INTERFACE
                      PkgConfig::REQUIRED_LIBRARIES Threads::Threads m)

# Defines MC_HAVE_<name> where the pkg-config modules are found and MEMCHART_WITH_<name> is on.
function(memchart_optional name purpose)
  option(MEMCHART_WITH_${name} "${purpose}, where the library is found" ON)
  if(MEMCHART_WITH_${name})
    pkg_check_modules(${name} IMPORTED_TARGET GLOBAL ${ARGN})
  endif()
  if(MEMCHART_WITH_${name} AND ${name}_FOUND)
    target_link_libraries(memchart_dependencies INTERFACE PkgConfig::${name})
    target_compile_definitions(memchart_dependencies INTERFACE MC_HAVE_${name})
  endif()
endfunction()

memchart_optional(SQLITE "Read rocpd databases" sqlite3)
memchart_optional(ZSTD "Read .ncu-repz reports" libzstd)
memchart_optional(CAIRO "Write PDF and PNG" cairo cairo-ft fontconfig freetype2)

option(MEMCHART_WITH_IBERTY "Demangle kernel names, where libiberty is found" ON)
if(MEMCHART_WITH_IBERTY)
  find_library(IBERTY_LIBRARY iberty)
  find_path(IBERTY_INCLUDE demangle.h PATH_SUFFIXES libiberty)
  if(IBERTY_LIBRARY AND IBERTY_INCLUDE)
    target_link_libraries(memchart_dependencies INTERFACE ${IBERTY_LIBRARY})
    target_include_directories(memchart_dependencies SYSTEM INTERFACE ${IBERTY_INCLUDE})
    target_compile_definitions(memchart_dependencies INTERFACE MC_HAVE_IBERTY)
  endif()
endif()
