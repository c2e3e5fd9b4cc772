;; Multiplies rows of bytes by one strip of int8 weights, 16 columns wide, read where it lies.
;; The sums are whole numbers, so they are exactly those of ONNX Runtime's own function.
;;
;; Waiting for memory takes longer than multiplying, and a processor fetches several runs of memory
;; sooner than one. So the four quarters of the strip are read side by side.
;;
;; patch.py adds these functions to the runtime. It declares the runtime's memory and table, its
;; $stack_pointer, and $stock: the function whose place the first one here takes. The lines between
;; "for name" and "end name" are written out once for each number, which takes the place of <name>.

;; Computes some rows and columns of (A - A's zero) x (B - B's zero), as 32-bit sums in C.
;;
;;   $shape   8 depth: A's columns and B's rows     $data   0 A          20 address of B's zero
;;           12 is A signed?                                4 A's width  25 a zero for each column?
;;           13 is B signed?                                8 A's zero   28 C
;;           14 add to what C holds?                       12 B          32 C's width
;;                                                         16 B's width  36 what scales C, or null
(func $product
  (param $shape i32) (param $data i32)
  (param $first_row i32) (param $rows i32) (param $first_column i32) (param $columns i32)
  (local $depth i32) (local $quarter i32) (local $done i32) (local $count i32)
  (local $row i32) (local $end_row i32) (local $few i32) (local $inputs i32) (local $scaler i32)

  (local.set $depth (i32.load offset=8 (local.get $shape)))
  (block $is_a_strip
    (block $is_not
      (br_if $is_not (i32.eqz (local.get $rows)))
      (br_if $is_not (i32.eqz (local.get $depth)))
      (br_if $is_not (i32.rem_u (local.get $depth) (i32.const 32)))
      (br_if $is_not (i32.ne (local.get $columns) (i32.const 16)))
      (br_if $is_not (i32.ne (i32.load offset=16 (local.get $data)) (i32.const 16)))
      (br_if $is_not (i32.ne (i32.load offset=32 (local.get $data)) (i32.const 16)))
      (br_if $is_not (i32.load8_u offset=12 (local.get $shape)))
      (br_if $is_not (i32.eqz (i32.load8_u offset=13 (local.get $shape))))
      (br_if $is_not (i32.load8_u offset=14 (local.get $shape)))
      (br_if $is_not (i32.load8_u offset=25 (local.get $data)))
      (br_if $is_not (i32.load8_u (i32.load offset=20 (local.get $data))))
      (br $is_a_strip))
    (call $stock
      (local.get $shape) (local.get $data)
      (local.get $first_row) (local.get $rows) (local.get $first_column) (local.get $columns))
    (return))

  (memory.fill
    (i32.add
      (i32.load offset=28 (local.get $data)) (i32.mul (local.get $first_row) (i32.const 64)))
    (i32.const 0) (i32.mul (local.get $rows) (i32.const 64)))
  (local.set $end_row (i32.add (local.get $first_row) (local.get $rows)))
  ;; Widened inputs go in the free part of this thread's stack.
  (local.set $inputs
    (i32.and (i32.sub (global.get $stack_pointer) (i32.const 0x3400)) (i32.const -64)))

  ;; A stretch is up to 64 places of each quarter. Its weights stay in the cache for all the rows.
  (local.set $quarter (i32.div_u (local.get $depth) (i32.const 4)))
  (loop $each_stretch
    (local.set $count (i32.sub (local.get $quarter) (local.get $done)))
    (if (i32.gt_u (local.get $count) (i32.const 64)) (then (local.set $count (i32.const 64))))
    (local.set $row (local.get $first_row))
    (loop $each_few_rows
      (local.set $few (i32.sub (local.get $end_row) (local.get $row)))
      (if (i32.gt_u (local.get $few) (i32.const 3)) (then (local.set $few (i32.const 3))))
      ;; for rows from 1 to 3
      (if (i32.eq (local.get $few) (i32.const <rows>))
        (then
          (call $multiply_<rows>_rows
            (local.get $data) (local.get $row) (local.get $inputs)
            (local.get $quarter) (local.get $done) (local.get $count))))
      ;; end rows
      (local.set $row (i32.add (local.get $row) (local.get $few)))
      (br_if $each_few_rows (i32.lt_u (local.get $row) (local.get $end_row))))
    (local.set $done (i32.add (local.get $done) (local.get $count)))
    (br_if $each_stretch (i32.lt_u (local.get $done) (local.get $quarter))))

  ;; The scaler is a C++ object. Its first method turns a block of sums into floats.
  (local.set $scaler (i32.load offset=36 (local.get $data)))
  (if (local.get $scaler)
    (then
      (call_indirect (param i32 i32 i32 i32 i32 i32 i32)
        (local.get $scaler) (i32.load offset=28 (local.get $data))
        (local.get $first_row) (i32.const 0) (local.get $rows) (i32.const 16) (i32.const 16)
        (i32.load (i32.load (local.get $scaler)))))))

;; Adds one stretch's products to the sums of a few rows. The inputs of row R (from 1) and
;; quarter Q (from 0) are first widened to 16 bits, at $inputs + 0xRQ00.
;;
;; A dot instruction adds neighbouring products, so two rows of the strip are woven together, 16 bits
;; at a time. Each 16 bits hold an even column and an odd one. Leaving either alone in the high byte
;; widens it in one step, to 256 times its value. A stretch's 256 products of that fit in 32 bits.
;; for rows from 1 to 3
(func $multiply_<rows>_rows
  (param $data i32) (param $row i32) (param $inputs i32)
  (param $quarter i32) (param $done i32) (param $count i32)
  (local $bytes i32) (local $weights i32) (local $at i32) (local $end i32) (local $sums i32)
  (local $upper v128) (local $lower v128) (local $half_1 v128) (local $half_2 v128)
  (local $wide v128) (local $high_bytes v128)
  ;; for row from 1 to <rows>
  (local $pair_<row> v128)
  (local $even_<row>_1 v128) (local $odd_<row>_1 v128)
  (local $even_<row>_2 v128) (local $odd_<row>_2 v128)
  ;; end row

  (local.set $bytes
    (i32.add
      (i32.add (i32.load (local.get $data)) (local.get $done))
      (i32.mul (local.get $row) (i32.load offset=4 (local.get $data)))))
  ;; for row from 1 to <rows>
  (call $widen
    (local.get $bytes) (i32.load8_u offset=8 (local.get $data))
    (local.get $quarter) (local.get $count) (i32.add (local.get $inputs) (i32.const 0x<row>000)))
  (local.set $bytes (i32.add (local.get $bytes) (i32.load offset=4 (local.get $data))))
  ;; end row

  (local.set $high_bytes (i16x8.splat (i32.const 0xff00)))
  (local.set $weights
    (i32.add (i32.load offset=12 (local.get $data)) (i32.mul (local.get $done) (i32.const 16))))
  (local.set $end (i32.add (local.get $weights) (i32.mul (local.get $count) (i32.const 16))))
  (local.set $quarter (i32.mul (local.get $quarter) (i32.const 16)))
  (loop $each_pair
    (local.set $at (local.get $weights))
    ;; for quarter from 0 to 3
    (local.set $upper (v128.load (local.get $at)))
    (local.set $lower (v128.load offset=16 (local.get $at)))
    (local.set $at (i32.add (local.get $at) (local.get $quarter)))
    (local.set $half_1
      (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $upper) (local.get $lower)))
    (local.set $half_2
      (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31
        (local.get $upper) (local.get $lower)))
    ;; for row from 1 to <rows>
    (local.set $pair_<row> (v128.load32_splat offset=0x<row><quarter>00 (local.get $inputs)))
    ;; end row
    ;; for half from 1 to 2
    (local.set $wide (i16x8.shl (local.get $half_<half>) (i32.const 8)))
    ;; for row from 1 to <rows>
    (local.set $even_<row>_<half>
      (i32x4.add (local.get $even_<row>_<half>)
        (i32x4.dot_i16x8_s (local.get $wide) (local.get $pair_<row>))))
    ;; end row
    (local.set $wide (v128.and (local.get $half_<half>) (local.get $high_bytes)))
    ;; for row from 1 to <rows>
    (local.set $odd_<row>_<half>
      (i32x4.add (local.get $odd_<row>_<half>)
        (i32x4.dot_i16x8_s (local.get $wide) (local.get $pair_<row>))))
    ;; end row
    ;; end half
    ;; end quarter
    (local.set $inputs (i32.add (local.get $inputs) (i32.const 4)))
    (local.set $weights (i32.add (local.get $weights) (i32.const 32)))
    (br_if $each_pair (i32.ne (local.get $weights) (local.get $end))))

  (local.set $sums
    (i32.add (i32.load offset=28 (local.get $data)) (i32.mul (local.get $row) (i32.const 64))))
  ;; for row from 1 to <rows>
  ;; for half from 1 to 2
  (call $add_eight_sums
    (local.get $sums) (local.get $even_<row>_<half>) (local.get $odd_<row>_<half>))
  (local.set $sums (i32.add (local.get $sums) (i32.const 32)))
  ;; end half
  ;; end row
)
;; end rows

;; Writes $count bytes of each quarter of a row, less their zero, as 16-bit $inputs.
(func $widen
  (param $bytes i32) (param $zero i32) (param $quarter i32) (param $count i32) (param $inputs i32)
  (local $zeros v128) (local $at i32) (local $end i32)
  (local.set $zeros (i16x8.splat (local.get $zero)))
  (local.set $end (i32.add (local.get $bytes) (local.get $count)))
  (loop $each_eight
    (local.set $at (local.get $bytes))
    ;; for quarter from 0 to 3
    (v128.store offset=0x<quarter>00 (local.get $inputs)
      (i16x8.sub (v128.load8x8_u (local.get $at)) (local.get $zeros)))
    (local.set $at (i32.add (local.get $at) (local.get $quarter)))
    ;; end quarter
    (local.set $inputs (i32.add (local.get $inputs) (i32.const 16)))
    (local.set $bytes (i32.add (local.get $bytes) (i32.const 8)))
    (br_if $each_eight (i32.ne (local.get $bytes) (local.get $end)))))

;; Divides by 256, puts the even and odd columns back in order, and adds them to $sums.
(func $add_eight_sums (param $sums i32) (param $even v128) (param $odd v128)
  (local.set $even (i32x4.shr_s (local.get $even) (i32.const 8)))
  (local.set $odd (i32x4.shr_s (local.get $odd) (i32.const 8)))
  (v128.store (local.get $sums)
    (i32x4.add (v128.load (local.get $sums))
      (i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23 (local.get $even) (local.get $odd))))
  (v128.store offset=16 (local.get $sums)
    (i32x4.add (v128.load offset=16 (local.get $sums))
      (i8x16.shuffle 8 9 10 11 24 25 26 27 12 13 14 15 28 29 30 31
        (local.get $even) (local.get $odd)))))
