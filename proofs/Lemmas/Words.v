(* Facts about integers and machine words. *)

From Coq Require Export Lia ZifyBool.
From PerfectPlay Require Export Models.Words.

(* Lets [lia], the solver for linear arithmetic, see through [/] and [mod]. *)
Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

(* To prove a claim of n, assume it of each smaller number from [least] on. *)
Notation induction_from least := (well_founded_ind (Z.lt_wf least)).

Lemma u64_small x : 0 <= x < 2 ^ 64 -> u64 x = x.
Proof. apply Z.mod_small. Qed.

Lemma bits_nonneg x : 0 <= bits x.
Proof. pose proof (Z.log2_nonneg x). unfold bits. destruct (x =? 0); lia. Qed.

Lemma below_two_to x places : 0 <= x -> bits x <= places -> x < 2 ^ places.
Proof.
  intros. pose proof (Z.log2_nonneg x). unfold bits in *.
  destruct (Z.eqb_spec x 0); [| apply Z.log2_lt_pow2]; lia.
Qed.

Lemma or_adds high low places : 0 <= places -> 0 <= low < 2 ^ places ->
  Z.lor (high << places) low = (high << places) + low.
Proof.
  intros Hplaces Hlow. assert (Hdisjoint : Z.land (high << places) low = 0).
  { rewrite <- (Z.mod_small low _ Hlow), <- Z.land_ones, (Z.land_comm low), Z.land_assoc by easy.
    now rewrite Z.land_ones, Z_mod_mult. }
  now rewrite Z.add_nocarry_lxor, Z.lxor_lor.
Qed.

Lemma checked_passes fits x : fits x = true -> checked fits x = Returns x.
Proof. unfold checked. now intros ->. Qed.

(* Passes the next checks for overflow, for as long as [lia] can show that the number fits. *)
Ltac pass_checks :=
  cbn [and_then];
  repeat (rewrite checked_passes by (unfold fits_u64, fits_i64, fits_i128; lia); cbn [and_then]).

(* Unlike [injection], this leaves powers of two as they are. *)
Lemma some_equal {A} (x y : A) : Some x = Some y -> x = y.
Proof. congruence. Qed.

(* Removes each [u64] from the goal, innermost first, by showing that its argument fits. *)
Ltac drop_wrapping :=
  repeat match goal with
  | |- context [u64 ?x] =>
      lazymatch x with context [u64 _] => fail | _ => rewrite (u64_small x) by lia end
  end.
