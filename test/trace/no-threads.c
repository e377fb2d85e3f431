/* The addon's objects refer to its threads, which only vartime operations use. */
#define FC_THREADS 1

#include "include/fast_curves_threads.h"

void fc_run_pair(fc_job first, fc_job second) {
  first.run(first.argument);
  second.run(second.argument);
}
