// Calls a solution's function. See README.md for the protocol.

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// This part comes before the user's code, out of reach of its macros.
typedef struct {
  int row_count;
  int column_count;
  int *row_lengths;
  int **cells;
} warp_judge_matrix;

static int warp_judge_number(void) {
  int value = 0;
  return scanf("%d", &value) == 1 ? value : 0;
}

// Nothing is freed, as the solution may have done that.
static warp_judge_matrix warp_judge_read(int rows) {
  warp_judge_matrix matrix = {rows, warp_judge_number(),
                              calloc(rows, sizeof(int)),
                              calloc(rows, sizeof(int *))};
  for (int row = 0; row < rows; row++) {
    matrix.row_lengths[row] = matrix.column_count;
    matrix.cells[row] = calloc(matrix.column_count, sizeof(int));
    for (int column = 0; column < matrix.column_count; column++) {
      matrix.cells[row][column] = warp_judge_number();
    }
  }
  return matrix;
}

static int warp_judge_serve(int (*call)(warp_judge_matrix *)) {
  FILE *replies = fopen("../replies", "a");
  fputs("ready\n", replies);
  warp_judge_matrix arguments[2];
  for (int rows = 0, count = 0; !fflush(replies) && scanf("%d", &rows) == 1;) {
    arguments[count++] = warp_judge_read(rows);
    if (getchar() == '\n') {
      const int answer = call(arguments);
      fflush(stdout);
      fprintf(replies, "ok %d\n", answer);
      count = 0;
    }
  }
  return 0;
}

#define main warp_judge_users_main
#include "Solution.c"
#undef main

static int warp_judge_call(warp_judge_matrix *arguments) {
  return WARP_JUDGE_CALL;
}

int main(void) { return warp_judge_serve(warp_judge_call); }
