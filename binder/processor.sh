# numba's cache is keyed by processor, and an image is built on one machine and run on another.
if grep -qw avx2 /proc/cpuinfo; then
  export NUMBA_CPU_NAME=haswell NUMBA_CPU_FEATURES=+avx2,+bmi2
fi
