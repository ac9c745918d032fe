(* Misère play with no slack has the classic cold pairs, but (0, 1) and (2, 2) for (0, 0) and
   (1, 2). Both choices use the piles 0, 1, 2 and the gaps 0, 1, so the later pairs are the same. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.ColdSet Lemmas.ColdPairs Lemmas.Wythoff.

Definition is_first_pair lo hi := lo = 0 /\ hi = 1 \/ lo = 2 /\ hi = 2.
Definition is_misere_pair lo hi := is_first_pair lo hi \/ 2 < hi /\ is_pair 1 false lo hi.

Lemma later_pairs_are_far lo hi : is_pair 1 false lo hi -> 2 < hi -> 2 < lo /\ 1 < hi - lo.
Proof.
  intros (k & Hk & -> & ->) Hlarge.
  assert (k = 0 \/ k = 1 \/ 1 < k) as [-> | [-> | Hlater]] by lia; [easy .. |].
  assert (Hthird : smaller_of 1 false 2 = 3) by reflexivity.
  pose proof (smaller_piles_grow 1 false (Z.le_refl 1) 2 k).
  unfold larger_of, gap_of. destruct (Z.eq_dec k 2) as [-> |]; lia.
Qed.

Lemma no_move_between_misere_pairs a b lo hi :
  is_misere_pair a b -> is_misere_pair lo hi -> ~ can_reach 0 a b lo hi.
Proof.
  intros [Hfrom | [Hb Hfrom]] [Hto | [Hhi Hto]].
  - unfold is_first_pair, can_reach, is_move in *. lia.
  - unfold is_first_pair, can_reach, is_move in *. lia.
  - apply later_pairs_are_far in Hfrom; [| easy].
    unfold is_first_pair, can_reach, is_move in *. lia.
  - now apply (no_move_joins_pairs _ _ _ classic_pairs_are_cold).
Qed.

(* A pile of at most 2, or a gap of at most 1, gives a move to one of the first two pairs. *)
Lemma move_to_a_first_pair a b : 0 <= a <= b -> 0 < b -> ~ is_first_pair a b -> a <= 2 \/ b - a <= 1 ->
  can_reach 0 a b 0 1 \/ can_reach 0 a b 2 2.
Proof.
  unfold is_first_pair, can_reach, is_move. lia.
Qed.

Lemma move_to_a_misere_pair a b : 0 <= a <= b -> 0 < b -> ~ is_misere_pair a b ->
  exists lo hi, lo <= hi /\ is_misere_pair lo hi /\ can_reach 0 a b lo hi.
Proof.
  unfold is_misere_pair. intros Horder Hstones Hhot.
  assert ((a <= 2 \/ b - a <= 1) \/ (2 < a /\ 1 < b - a)) as [Hnear | Hfar] by lia.
  - destruct (move_to_a_first_pair a b) as [Hreach | Hreach]; [tauto .. | |].
    + exists 0, 1. unfold is_first_pair. intuition lia.
    + exists 2, 2. unfold is_first_pair. intuition lia.
  - (* From so far out, the classic winning move cannot end at (0, 0) or (1, 2). *)
    assert (Hlarge : 2 < b) by lia.
    destruct (some_move_reaches_a_pair _ _ _ classic_pairs_are_cold a b)
      as (lo & hi & Hsorted & Hpair & Hreach); [easy | tauto | easy |].
    assert (2 < hi); [| exists lo, hi; tauto].
    destruct Hpair as (k & Hk & Hlo & Hhi).
    pose proof (piles_are_in_order 1 false (Z.le_refl 1) k Hk).
    unfold larger_of, gap_of, can_reach, is_move in *. lia.
Qed.

Lemma misere_pairs_are_cold : is_cold_set 0 true is_misere_pair.
Proof.
  split.
  - unfold is_misere_pair, is_first_pair. lia.
  - exact no_move_between_misere_pairs.
  - intros a b Horder Hhot Hsafe. apply move_to_a_misere_pair; [easy | lia | easy].
Qed.
