/* The one service that the core asks of its host, for the parallel method alone. */
#ifndef FAST_CURVES_THREADS_H
#define FAST_CURVES_THREADS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void (*run)(void *argument);
  void *argument;
} fc_job;

/* Returns when both jobs are done. A host with threads defines FC_THREADS and this function. */
#ifdef FC_THREADS
void fc_run_pair(fc_job first, fc_job second);
#else
static inline void fc_run_pair(fc_job first, fc_job second) {
  first.run(first.argument);
  second.run(second.argument);
}
#endif

#ifdef __cplusplus
}
#endif

#endif
