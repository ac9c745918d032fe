(* The compiled `wythoff::outcome` is exact. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.FixedLimb Compiled.Llvm Source.FixedLimb Source.Caller.

(* Removes wrapping that changes nothing, follows each test both ways, and drops the ways that no
   input takes. It names no register, so the compiler is free to rename and reorder them. *)
Ltac follow_every_path :=
  cbv [winner add sub mul trunc zext lshr umin differ icmp select
       nuw wrapping range binary unary];
  repeat match goal with
  | |- context [?x mod ?modulus] =>
      lazymatch x with context [_ mod _] => fail | _ => rewrite (Z.mod_small x modulus) by lia end
  | |- context [if ?test then _ else _] => destruct test eqn:?; try (exfalso; lia)
  end.

Lemma winner_is_right a b : is_u64 a -> is_u64 b ->
  winner a b = Number 1 /\ wins wythoff (a, b) \/ winner a b = Number 2 /\ loses wythoff (a, b).
Proof.
  intros Ha Hb. pose proof (outcome_by_psi a b _ Ha Hb (Z.eqb_eq _ _)) as Houtcome.
  set (gap := Z.max a b - Z.min a b) in *. set (is_cold := _ =? _) in Houtcome.
  enough (winner a b = if is_cold then Number 2 else Number 1) by (destruct is_cold; auto).
  clear Houtcome. subst is_cold.
  (* In two limbs, and with the piles in order, the product looks much as the compiler's does. *)
  replace (gap * PSI >> 128) with ((gap * PSI_LOW >> 64) + gap * PSI_HIGH >> 64)
    by (unfold PSI, PSI_HIGH, PSI_LOW; lia).
  unfold gap, is_u64, PSI_HIGH, PSI_LOW in *. clear gap.
  destruct (Z.lt_ge_cases a b); [rewrite Z.max_r, Z.min_l by lia | rewrite Z.max_l, Z.min_r by lia];
    follow_every_path; reflexivity || fail "the compiled code may give poison or the wrong winner".
Qed.
