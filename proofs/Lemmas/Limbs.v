(* `limbs_of` in columns.rs gives the digits of a number, in base 2^LIMB_BITS. *)

From PerfectPlay Require Import Lemmas.Words Source.Columns Models.Columns.

Notation base := (2 ^ LIMB_BITS).

(* The number that the digits from [index] on make. *)
Fixpoint upper value (index : nat) :=
  match index with O => value | S index => upper (value / base) index end.

Lemma upper_next index : forall value, upper value (S index) = upper value index / base.
Proof. induction index as [| index IH]; intros; [easy | apply IH]. Qed.

Lemma upper_zero index : forall value,
  0 <= value < 2 ^ (LIMB_BITS * Z.of_nat index) -> upper value index = 0.
Proof.
  induction index as [| index IH]; intros value Hvalue; cbn [upper]; unfold LIMB_BITS in *; [lia |].
  rewrite Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r in Hvalue by lia. apply IH. lia.
Qed.

Lemma shift_drops_high_bits word places : 0 <= places <= 64 ->
  u64 (word << places) = word mod 2 ^ (64 - places) << places.
Proof. intros. now rewrite <- Z.mul_mod_distr_r, <- Z.pow_add_r, Z.sub_add by lia. Qed.

(* The spare bits are always a whole number of bytes, so there are only eight cases. *)
Lemma later_limb_is_a_digit index : forall words spare bytes,
  0 <= bytes < 8 -> 0 <= spare < 2 ^ (8 * bytes) ->
  later_limb index words spare (8 * bytes) = upper ((words << 8 * bytes) + spare) index mod base.
Proof.
  assert (Hcases : forall n, 0 <= n < 7 -> n = 0 \/ n = 1 \/ n = 2 \/ n = 3 \/ n = 4 \/ n = 5 \/ n = 6)
    by lia.
  induction index as [| index IH]; intros words spare bytes Hbytes Hspare; cbn [later_limb upper];
    (destruct (Z.ltb_spec (8 * bytes) LIMB_BITS); unfold LIMB_BITS in *).
  - rewrite Z.lor_comm, shift_drops_high_bits, or_adds by lia. unfold u64.
    decompose sum (Hcases bytes ltac:(lia)); subst; lia.
  - replace bytes with 7 by lia. lia.
  - replace (8 * bytes + 64 - 56) with (8 * (bytes + 1)) by lia. unfold u64.
    rewrite IH; [do 2 f_equal | ..]; decompose sum (Hcases bytes ltac:(lia)); subst; lia.
  - replace bytes with 7 in * by lia. rewrite (IH _ _ 0) by lia. do 2 f_equal. lia.
Qed.

Lemma limb_is_a_digit value index : limb_of value index = upper value index mod base.
Proof. unfold limb_of. rewrite (later_limb_is_a_digit _ _ _ 0) by lia. do 2 f_equal. lia. Qed.
