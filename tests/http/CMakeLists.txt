pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)

string(LENGTH "${MAZE_SANITIZE}" sanitizers)
add_library(http_support STATIC process.c client.c)
target_link_libraries(http_support PUBLIC PkgConfig::cmocka PkgConfig::curl PkgConfig::cjson)
target_compile_definitions(http_support PUBLIC
  MAZED_PROGRAM="$<TARGET_FILE:mazed>" SANITIZED=$<BOOL:${sanitizers}>)
add_dependencies(http_support mazed)

foreach(name routes headers connections overload patience memory lifetime operating log allocation every)
  add_executable(test_http_${name} test_http_${name}.c)
  target_link_libraries(test_http_${name} PRIVATE http_support PkgConfig::microhttpd)
  add_test(NAME test_http_${name} COMMAND test_http_${name})
endforeach()

target_link_libraries(test_http_routes PRIVATE maze_http)

# Stand-ins for /proc and /sys, as the kernel lays them out for a process in a control group.
set(samples ${CMAKE_CURRENT_BINARY_DIR}/cgroups)
set(v1_mounts "cgroup /sys/fs/cgroup/cpuset cgroup rw,cpuset 0 0
cgroup /sys/fs/cgroup/cpu,cpuacct cgroup rw,cpuacct,cpu 0 0
cgroup /sys/fs/cgroup/memory cgroup rw,memory 0 0\n")
set(v2_mounts "proc /proc proc rw 0 0\ncgroup2 /sys/fs/cgroup cgroup2 rw,nsdelegate 0 0\n")
file(WRITE ${samples}/unlimited/proc/meminfo "MemTotal:         262144 kB\n")
file(WRITE ${samples}/unlimited/proc/self/mounts
  "${v2_mounts}cgroup /sys/fs/cgroup/cpu cgroup rw,cpu 0 0\n")
file(WRITE ${samples}/unlimited/proc/self/cgroup "1:cpu:/\n0::/\n")
file(WRITE ${samples}/unlimited/sys/fs/cgroup/cpu.max "max 100000\n")
file(WRITE ${samples}/unlimited/sys/fs/cgroup/memory.max "max\n")
file(WRITE ${samples}/unlimited/sys/fs/cgroup/cpu/cpu.cfs_quota_us "-1\n")
file(WRITE ${samples}/unlimited/sys/fs/cgroup/cpu/cpu.cfs_period_us "100000\n")
foreach(controllers cpu,cpuacct cpuacct,cpu)
  set(v1 ${samples}/v1-${controllers})
  file(WRITE ${v1}/proc/self/mounts "${v1_mounts}")
  file(WRITE ${v1}/proc/self/cgroup "4:memory:/docker/1f\n3:${controllers}:/docker/1f\n")
  file(WRITE ${v1}/sys/fs/cgroup/memory/memory.limit_in_bytes "268435456\n")
  file(WRITE ${v1}/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us "100000\n")
  file(WRITE ${v1}/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us "100000\n")
endforeach()
file(WRITE ${samples}/v2/proc/meminfo "MemTotal:       16777216 kB\n")
file(WRITE ${samples}/v2/proc/self/mounts "${v2_mounts}")
file(WRITE ${samples}/v2/proc/self/cgroup "0::/pod/app\n")
file(WRITE ${samples}/v2/sys/fs/cgroup/pod/memory.max "268435456\n")
file(WRITE ${samples}/v2/sys/fs/cgroup/pod/app/memory.max "536870912\n")
file(WRITE ${samples}/v2/sys/fs/cgroup/pod/app/cpu.max "50000 100000\n")
target_sources(test_http_operating PRIVATE
  ${PROJECT_SOURCE_DIR}/src/cli/resources.c ${PROJECT_SOURCE_DIR}/src/http/exchange/status.c)
target_include_directories(test_http_operating PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_http_operating PRIVATE CGROUP_SAMPLES="${samples}")

file(GLOB program CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*.c)
add_executable(mazed_faulty faults.c ${program})
target_link_libraries(mazed_faulty PRIVATE maze_http maze_mask_files)
foreach(function
    clock_gettime malloc calloc realloc aligned_alloc
    MHD_create_response_from_buffer MHD_add_response_header)
  target_link_options(mazed_faulty PRIVATE LINKER:--wrap=${function})
endforeach()
foreach(test test_http_allocation test_http_patience test_http_every)
  add_dependencies(${test} mazed_faulty)
  target_compile_definitions(${test} PRIVATE FAULTY_PROGRAM="$<TARGET_FILE:mazed_faulty>")
endforeach()

add_test(NAME promtool COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/promtool.sh $<TARGET_FILE:mazed>)
set_tests_properties(promtool PROPERTIES LABELS slow)
