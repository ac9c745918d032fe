(* Facts about machine words, and about every game. *)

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
  repeat (rewrite checked_passes by (unfold fits_u64, fits_u128, fits_i64, fits_i128; lia);
          cbn [and_then]).

(* Removes each [u64] from the goal, innermost first, by showing that its argument fits. *)
Ltac drop_wrapping :=
  repeat match goal with
  | |- context [u64 ?x] =>
      lazymatch x with context [u64 _] => fail | _ => rewrite (u64_small x) by lia end
  end.

Lemma wins_within_nonneg g n p : wins_within g n p -> 0 <= n.
Proof. intros [| ? ? ? _ Hnext]; [| inversion Hnext]; lia. Qed.

(* Each player makes the move that is said to win, and the same holds two moves later. *)
Lemma never_both g n : forall m p, wins_within g n p -> loses_within g m p -> False.
Proof.
  induction n as [n IH] using (induction_from 0). intros m p Hwin Hloss.
  destruct Hloss as [m p _ Hsafe Hall], Hwin as [| n p next Hmove Hnext]; [easy |].
  apply Hall in Hmove. inversion Hnext as [? ? _ ? Hreplies]. inversion Hmove; [easy |].
  eapply (IH (n - 1 - 1)); eauto. split; [eauto using wins_within_nonneg | lia].
Qed.

Lemma outcome_unique g p one other : has_outcome g p one -> has_outcome g p other -> one = other.
Proof. pose proof (never_both g). destruct one, other; firstorder. Qed.
