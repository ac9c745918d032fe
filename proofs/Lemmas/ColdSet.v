(* Under any rules of Wythoff's game, a set of pairs holds just the lost positions if no move joins
   two of its pairs, and every other position has a move to one. *)

From PerfectPlay Require Import Lemmas.Basics.

(* [move], in a form that [lia] can read. *)
Definition is_move slack a b a' b' :=
  0 <= a' <= a /\ 0 <= b' <= b /\ a' + b' < a + b /\
  (a' = a \/ b' = b \/ - slack <= (a - a') - (b - b') <= slack).

Lemma wythoff_moves slack misere a b a' b' :
  move (wythoff_with slack misere) (a, b) (a', b') <-> is_move slack a b a' b'.
Proof.
  unfold is_move. cbn. lia.
Qed.

Lemma mirrored_move slack a b a' b' : is_move slack a b a' b' -> is_move slack b a b' a'.
Proof.
  unfold is_move. lia.
Qed.

(* A pair has its smaller pile first, but a move may leave the piles in either order. *)
Definition can_reach slack a b lo hi := is_move slack a b lo hi \/ is_move slack a b hi lo.

Record is_cold_set slack misere (pair : Z -> Z -> Prop) : Prop := {
  no_pair_is_fatal : misere = true -> ~ pair 0 0;
  no_move_joins_pairs : forall a b lo hi, pair a b -> pair lo hi -> ~ can_reach slack a b lo hi;
  some_move_reaches_a_pair : forall a b,
    0 <= a <= b -> ~ pair a b -> ~ (misere = true /\ b = 0) ->
    exists lo hi, lo <= hi /\ pair lo hi /\ can_reach slack a b lo hi
}.

Section Play.
Context {slack misere pair} (Hset : is_cold_set slack misere pair).
Notation game := (wythoff_with slack misere).
Notation cold a b := (pair (Z.min a b) (Z.max a b)).

Lemma reach_ignores_order a b lo hi :
  can_reach slack (Z.min a b) (Z.max a b) lo hi <-> can_reach slack a b lo hi.
Proof.
  unfold can_reach. destruct (Z.le_ge_cases a b).
  - now rewrite Z.min_l, Z.max_r.
  - rewrite Z.min_r, Z.max_l by easy.
    split; intros [Hmove%mirrored_move | Hmove%mirrored_move]; auto.
Qed.

Lemma no_move_between_cold a b a' b' : cold a b -> is_move slack a b a' b' -> ~ cold a' b'.
Proof.
  intros Hcold Hmove Hcold'.
  apply (no_move_joins_pairs _ _ _ Hset _ _ _ _ Hcold Hcold'), reach_ignores_order.
  destruct (Z.le_ge_cases a' b').
  - left. now rewrite Z.min_l, Z.max_r.
  - right. now rewrite Z.min_r, Z.max_l.
Qed.

Lemma some_move_reaches_cold a b : 0 <= a -> 0 <= b -> ~ cold a b -> ~ fatal game (a, b) ->
  exists a' b', is_move slack a b a' b' /\ cold a' b'.
Proof.
  intros Ha Hb Hhot Hsafe. cbn in Hsafe.
  destruct (some_move_reaches_a_pair _ _ _ Hset (Z.min a b) (Z.max a b))
    as (lo & hi & Horder & Hpair & Hreach); [lia | easy | destruct misere; lia |].
  apply -> reach_ignores_order in Hreach. destruct Hreach as [Hmove | Hmove].
  - exists lo, hi. now rewrite Z.min_l, Z.max_r.
  - exists hi, lo. now rewrite Z.min_r, Z.max_l.
Qed.

(* Each move takes a stone, so the stones bound the length of the game. *)
Lemma play_to_the_end n : forall a b, 0 <= a -> 0 <= b -> a + b <= n ->
  (cold a b -> loses_within game n (a, b)) /\ (~ cold a b -> wins_within game n (a, b)).
Proof.
  induction n as [n IH] using (induction_from 0).
  intros a b Ha Hb Hstones. split.
  - intros Hcold. apply every_move_loses; [lia | |].
    + intros (Hmisere & -> & ->). now apply (no_pair_is_fatal _ _ _ Hset).
    + intros [a' b'] Hmove%wythoff_moves.
      apply IH; [unfold is_move in Hmove; lia .. |].
      now apply (no_move_between_cold a b).
  - intros Hhot.
    assert (fatal game (a, b) \/ ~ fatal game (a, b)) as [Hfatal | Hsafe]
      by (cbn; destruct misere; lia).
    + apply last_move_was_fatal; [lia | easy].
    + destruct (some_move_reaches_cold a b Ha Hb Hhot Hsafe) as (a' & b' & Hmove & Hcold).
      apply some_move_wins with (a', b'); [now apply wythoff_moves |].
      apply IH; [unfold is_move in Hmove; lia .. | easy].
Qed.

(* To answer rightly is to recognise the pairs. *)
Lemma outcome_by_cold_set a b (answer : bool) : 0 <= a -> 0 <= b ->
  answer = true <-> cold a b -> has_outcome game (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer.
  destruct (play_to_the_end (a + b) a b Ha Hb) as [Hloss Hwin]; [lia |].
  rewrite <- Hanswer in Hloss, Hwin.
  destruct answer; exists (a + b); auto.
Qed.
End Play.
