;; The least that a pass could cost: every weight is read and multiplied once, and nothing else.
(import "page" "memory" (memory 1))

(func (export "multiply") (param $bytes i32) (result i32)
  (local $quarter i32) (local $done i32) (local $at i32) (local $inputs v128) (local $sum v128)
  (local.set $quarter (i32.div_u (local.get $bytes) (i32.const 4)))
  (local.set $inputs (v128.load (i32.const 0)))
  (loop $each_32_bytes
    (local.set $at (local.get $done))
    ;; Four runs of memory arrive sooner than one.
    ;; for quarter from 0 to 3
    (local.set $sum
      (i32x4.add (local.get $sum)
        (i32x4.add
          (i32x4.add
            (i32x4.dot_i16x8_s (v128.load8x8_s (local.get $at)) (local.get $inputs))
            (i32x4.dot_i16x8_s (v128.load8x8_s offset=8 (local.get $at)) (local.get $inputs)))
          (i32x4.add
            (i32x4.dot_i16x8_s (v128.load8x8_s offset=16 (local.get $at)) (local.get $inputs))
            (i32x4.dot_i16x8_s (v128.load8x8_s offset=24 (local.get $at)) (local.get $inputs))))))
    (local.set $at (i32.add (local.get $at) (local.get $quarter)))
    ;; end quarter
    (local.set $done (i32.add (local.get $done) (i32.const 32)))
    (br_if $each_32_bytes (i32.lt_u (local.get $done) (local.get $quarter))))
  (i32x4.extract_lane 0 (local.get $sum)))
