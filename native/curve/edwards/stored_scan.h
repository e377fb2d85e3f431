/* How a batch kernel reads the generator's tables, which all lanes share. They are stored in the
 * layout of single calls, with Z = 1. The kernel says how: a coordinate is CELLS pieces, which
 * stored_cell reads, and fp2_from_cells takes a vector for each piece. */
#ifndef FC_CURVE_EDWARDS_STORED_SCAN_H
#define FC_CURVE_EDWARDS_STORED_SCAN_H

#include "curve/edwards/serial_points.h"
#include "scalar/column.h"

enum { STORED_ENTRIES = 1 << (COMB_ROWS - 1) };

FC_INLINE void coordinate_scan(fp2 *r, const stored_addend *table, int coordinate,
                               const cell_vector wanted[STORED_ENTRIES]) {
  cell_vector cells[CELLS] = {0};
  for (int entry = 0; entry < STORED_ENTRIES; entry++) {
    FC_UNROLL
    for (int i = 0; i < CELLS; i++) {
      cells[i] |= wanted[entry] & stored_cell(&table[entry], coordinate, i);
    }
  }
  fp2_from_cells(r, cells);
}

/* Reads all entries of one table of the comb, keeps one for each lane, and negates it by mask. */
FC_NOINLINE void stored_addend_select(fixed_addend *r, const stored_addend *table, lane_index index,
                                      lane_index negative) {
  const cell_vector indices = __builtin_convertvector(index, cell_vector);
  cell_vector wanted[STORED_ENTRIES];
  FC_UNROLL_NATIVE
  for (uint32_t entry = 0; entry < STORED_ENTRIES; entry++) {
    wanted[entry] = (cell_vector)(indices == entry);
    CT_HIDE(wanted[entry]);
  }
  fp2 *const coordinates[3] = {&r->sum, &r->difference, &r->t2d};
  for (int i = 0; i < 3; i++) {
    coordinate_scan(coordinates[i], table, i, wanted);
  }
  fixed_addend_negate_if(r, ct_from_bit(__builtin_convertvector(negative, lane_word)));
}

/* Loads the entry that each lane's digit names. */
FC_NOINLINE void stored_addend_gather_vartime(fixed_addend *r, const stored_addend *table,
                                              const column *const digits[LANE_COUNT], int place) {
  fp2 *const coordinates[3] = {&r->sum, &r->difference, &r->t2d};
  const stored_addend *entries[LANE_COUNT];
  lane_word negative = {0};
  for (int lane = 0; lane < LANE_COUNT; lane++) {
    entries[lane] = &table[digits[lane][place].index];
    negative[lane] = digits[lane][place].negative;
  }
  for (int coordinate = 0; coordinate < 3; coordinate++) {
    cell_vector cells[CELLS];
    FC_UNROLL_NATIVE
    for (int i = 0; i < CELLS; i++) {
      cell_vector gathered = {0};
      FC_UNROLL
      for (int lane = 0; lane < LANE_COUNT; lane++) {
        gathered[lane] = stored_cell(entries[lane], coordinate, i);
      }
      cells[i] = gathered;
    }
    fp2_from_cells(coordinates[coordinate], cells);
  }
  fixed_addend_negate_if(r, ct_from_bit(negative));
}

#endif
