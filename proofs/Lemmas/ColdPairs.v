(* The formulas of docs/strategy.md give the cold pairs: for any slack in normal play, and for a
   slack from 1 on in misère play. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.ColdSet Lemmas.Multiples.

Section Formulas.
Context (step : Z) (misere : bool) (Hstep : 1 <= step).

Definition gap_of k := step * k + Z.b2z misere.

(* The smaller pile less the index is ⌊gap·θ⌋ / step. Misère play rounds that quotient up. *)
Definition rounding := if misere then step - 1 else 0.
Definition excess_of k := (times_theta step (gap_of k) + rounding) / step.

Definition smaller_of k := k + excess_of k.
Definition larger_of k := smaller_of k + gap_of k.
Definition is_pair lo hi := exists k, 0 <= k /\ lo = smaller_of k /\ hi = larger_of k.

Lemma at_most_excess k u : u <= excess_of k <-> step * u - rounding <= times_theta step (gap_of k).
Proof.
  unfold excess_of. generalize (times_theta step (gap_of k)). nia.
Qed.

Lemma gap_nonneg k : 0 <= k -> 0 <= gap_of k.
Proof.
  unfold gap_of. nia.
Qed.

Lemma gaps_grow j k : j < k -> gap_of j + step <= gap_of k.
Proof.
  unfold gap_of. nia.
Qed.

Lemma first_excess : excess_of 0 = 0.
Proof.
  pose proof (gap_nonneg 0 (Z.le_refl 0)) as Hgap.
  pose proof (times_theta_nonneg step Hstep _ Hgap).
  pose proof (times_theta_is_small step Hstep _ Hgap).
  apply Z.div_small. unfold rounding, gap_of in *. destruct misere; nia.
Qed.

Lemma excess_grows j k : 0 <= j <= k -> excess_of j <= excess_of k.
Proof.
  intros Horder. apply Z.div_le_mono; [lia |].
  apply Z.add_le_mono_r, times_theta_grows; [easy |].
  unfold gap_of. nia.
Qed.

Lemma smaller_piles_grow j k : 0 <= j -> j < k -> smaller_of j < smaller_of k.
Proof.
  pose proof (excess_grows j k).
  unfold smaller_of. lia.
Qed.

Lemma piles_are_in_order k : 0 <= k -> k <= smaller_of k <= larger_of k.
Proof.
  pose proof first_excess.
  pose proof (excess_grows 0 k).
  pose proof (gap_nonneg k).
  unfold larger_of, smaller_of. lia.
Qed.

(* Either side says that the smaller pile of pair k is below the larger pile of pair j. This is why
   the two kinds of pile leave no number out, and share none. *)
Lemma interleaving k j : 0 < gap_of k -> 0 <= j ->
  excess_of k < j + Z.b2z misere <-> k - step * j <= excess_of j.
Proof.
  intros Hk Hj. rewrite <- Z.nle_gt, !at_most_excess.
  pose proof (reflection step Hstep (gap_of k) (gap_of j) Hk (gap_nonneg j Hj)).
  unfold rounding, gap_of in *. destruct misere; cbn [Z.b2z] in *; lia.
Qed.

Lemma no_pile_is_in_two_pairs k j : 0 <= k -> 0 <= j -> smaller_of k = larger_of j -> k = j.
Proof.
  intros Hk Hj Hshared. destruct (Z.eq_dec k 0) as [-> | Hlater].
  - pose proof first_excess.
    pose proof (piles_are_in_order j Hj).
    unfold smaller_of in *. lia.
  - assert (Hgap : 0 < gap_of k) by (unfold gap_of; nia).
    pose proof (interleaving k j Hgap Hj).
    unfold larger_of, smaller_of, gap_of in Hshared. lia.
Qed.

Lemma between_smaller_piles x : 0 <= x -> exists k, 0 <= k /\ smaller_of k <= x < smaller_of (k + 1).
Proof.
  revert x. apply natlike_ind.
  - exists 0.
    pose proof first_excess.
    pose proof (smaller_piles_grow 0 (0 + 1)).
    unfold smaller_of in *. lia.
  - intros x Hx (k & Hk & Hbetween).
    pose proof (smaller_piles_grow (k + 1) (k + 1 + 1)).
    destruct (Z.eq_dec (x + 1) (smaller_of (k + 1))); [exists (k + 1) | exists k]; lia.
Qed.

Lemma every_pile_is_in_a_pair x : 0 <= x -> exists k, 0 <= k /\ (x = smaller_of k \/ x = larger_of k).
Proof.
  intros (k & Hk & Hbetween)%between_smaller_piles.
  destruct (Z.eq_dec x (smaller_of k)) as [| Hskipped]; [eauto |].
  (* Of the numbers up to x, k + 1 are smaller piles. Counting the others names the pair. *)
  set (j := x - k - Z.b2z misere). exists j.
  pose proof (piles_are_in_order k Hk).
  assert (Hj : 0 <= j) by lia.
  assert (Hbelow : k - step * j <= excess_of j).
  { destruct (Z.eq_dec k 0) as [-> | Hlater].
    - pose proof (piles_are_in_order j Hj).
      unfold smaller_of in *. nia.
    - apply interleaving; [unfold gap_of; nia | easy | unfold smaller_of in *; lia]. }
  assert (Habove : ~ k + 1 - step * j <= excess_of j).
  { rewrite <- interleaving; [unfold smaller_of in *; lia | unfold gap_of; nia | easy]. }
  unfold larger_of, smaller_of, gap_of. lia.
Qed.

(* A move on one pile keeps a pile, and a move on both changes the gap by less than a step. *)
Lemma no_move_between_pairs k j : 0 <= k -> 0 <= j ->
  ~ can_reach (step - 1) (smaller_of k) (larger_of k) (smaller_of j) (larger_of j).
Proof.
  intros Hk Hj. unfold can_reach, is_move.
  destruct (Z.lt_trichotomy j k) as [Hearlier | [-> | Hlater]].
  - pose proof (gap_nonneg j Hj).
    pose proof (gaps_grow j k Hearlier).
    pose proof (smaller_piles_grow j k Hj Hearlier).
    pose proof (no_pile_is_in_two_pairs k j Hk Hj).
    unfold larger_of in *. lia.
  - lia.
  - pose proof (gaps_grow k j Hlater).
    pose proof (smaller_piles_grow k j Hk Hlater).
    unfold larger_of. lia.
Qed.

(* From a smaller pile whose gap is too narrow, take from both piles, to the pair with the widest
   gap that is no wider. *)
Lemma move_on_both_piles k b : 0 <= k -> gap_of 0 <= b - smaller_of k < gap_of k ->
  exists j, 0 <= j /\ is_move (step - 1) (smaller_of k) b (smaller_of j) (larger_of j).
Proof.
  intros Hk Hnarrow. set (gap := b - smaller_of k) in *.
  assert (exists j, 0 <= j < k /\ gap_of j <= gap < gap_of j + step) as (j & Hj & Hwidest).
  { exists ((gap - Z.b2z misere) / step). clearbody gap. unfold gap_of in *. nia. }
  exists j.
  pose proof (piles_are_in_order j).
  pose proof (smaller_piles_grow j k).
  unfold is_move, larger_of in *. lia.
Qed.

Hypothesis Hslack : misere = true -> 2 <= step.

Lemma move_to_a_pair a b : 0 <= a <= b -> ~ is_pair a b -> ~ (misere = true /\ b = 0) ->
  exists k, 0 <= k /\ can_reach (step - 1) a b (smaller_of k) (larger_of k).
Proof.
  intros Horder Hhot Hsafe.
  destruct (every_pile_is_in_a_pair a) as (k & Hk & Hpile); [lia |].
  pose proof (piles_are_in_order k Hk).
  assert (Hnot_that_pair : ~ (a = smaller_of k /\ b = larger_of k)) by (intro; apply Hhot; now exists k).
  assert (a = larger_of k /\ smaller_of k < b \/ a = smaller_of k /\ larger_of k < b \/
          a = smaller_of k /\ gap_of 0 <= b - a < gap_of k \/ b - a < gap_of 0)
    as [Hlarger | [Hwide | [[-> Hnarrow] | Hequal]]] by (unfold larger_of in *; lia).
  - (* Lower b to the partner of a, which is below a. *)
    exists k. split; [easy | right; unfold is_move; lia].
  - (* Lower b to the partner of a, which is above a. *)
    exists k. split; [easy | left; unfold is_move; lia].
  - destruct (move_on_both_piles k b Hk Hnarrow) as (j & Hj & Hmove).
    exists j. split; [easy | now left].
  - (* In misère play, equal piles use the slack to reach (0, 1). *)
    exists 0. split; [easy | left].
    unfold is_move, larger_of, smaller_of. rewrite first_excess.
    unfold gap_of in *. destruct misere; lia.
Qed.

Lemma pairs_are_cold : is_cold_set (step - 1) misere is_pair.
Proof.
  split.
  - intros Hmisere (k & Hk & Hsmaller & Hlarger).
    assert (0 < gap_of k) by (unfold gap_of; rewrite Hmisere; nia).
    unfold larger_of in Hlarger. lia.
  - intros a b lo hi (k & Hk & -> & ->) (j & Hj & -> & ->). now apply no_move_between_pairs.
  - intros a b Horder Hhot Hsafe.
    destruct (move_to_a_pair a b Horder Hhot Hsafe) as (k & Hk & Hreach).
    exists (smaller_of k), (larger_of k).
    split; [now apply piles_are_in_order |].
    split; [now exists k | easy].
Qed.
End Formulas.
