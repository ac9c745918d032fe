(* Play among the safe positions of the box game: along a diagonal, and from its end. *)

From PerfectPlay Require Import Lemmas.Basics.

Section Staircase.
Variable limit : Z.

Definition safe a b := a ^ b < limit.
Notation wins_in n a b := (wins_within (box_game limit) n (a, b)).
Notation loses_in n a b := (loses_within (box_game limit) n (a, b)).

Lemma safe_below a b a' b' : safe a' b' -> 1 <= a <= a' -> 0 <= b <= b' -> safe a b.
Proof. unfold safe. pose proof (Z.pow_le_mono a b a' b'). lia. Qed.

Lemma wins_by_one_move n a b : wins_in n a b <->
  0 <= n /\ ~ safe a b \/ loses_in (n - 1) (a + 1) b \/ loses_in (n - 1) a (b + 1).
Proof.
  unfold safe. rewrite Z.nlt_ge. split.
  - inversion 1 as [| ? ? next Hmove]; [auto |]. destruct Hmove; subst; auto.
  - intros [[] | [Hnext | Hnext]]; [now constructor | ..];
      refine (some_move_wins _ _ _ _ _ Hnext); cbn; auto.
Qed.

Lemma loses_by_one_move n a b : loses_in n a b <->
  safe a b /\ wins_in (n - 1) (a + 1) b /\ wins_in (n - 1) a (b + 1).
Proof.
  unfold safe. rewrite <- Z.nle_gt. split.
  - inversion 1 as [? ? _ ? Hall]. cbn in Hall. auto 6.
  - intros (Hsafe & Hbox & Hitem). pose proof (wins_within_nonneg _ _ _ Hbox).
    apply every_move_loses; [lia | easy |]. now intros next [-> | ->].
Qed.

(* A player can answer a box with an item, and an item with a box. *)
Lemma loss_moves_back n a b :
  1 <= a -> 1 <= b -> loses_in (n - 1 - 1) (a + 1) (b + 1) -> loses_in n a b.
Proof.
  intros Ha Hb Hloss. pose proof Hloss as [Hsafe _]%loses_by_one_move.
  rewrite loses_by_one_move, !wins_by_one_move. apply (safe_below a b) in Hsafe; [tauto | lia ..].
Qed.

Lemma win_moves_on n a b : safe a b -> wins_in n a b -> wins_in (n - 1 - 1) (a + 1) (b + 1).
Proof. rewrite (wins_by_one_move n), !loses_by_one_move. tauto. Qed.

Definition same_play n a b n' a' b' :=
  (wins_in n a b <-> wins_in n' a' b') /\ (loses_in n a b <-> loses_in n' a' b').

Lemma one_step n a b : 1 <= a -> 1 <= b -> safe (a + 1) (b + 1) ->
  same_play n a b (n - 1 - 1) (a + 1) (b + 1).
Proof.
  intros Ha Hb Hsafe. split; split; [| | | now apply loss_moves_back].
  - apply win_moves_on, (safe_below _ _ _ _ Hsafe); lia.
  - rewrite !wins_by_one_move. intros [[] | [?%loss_moves_back | ?%loss_moves_back]]; tauto || lia.
  - rewrite !loses_by_one_move. intros (_ & ?%win_moves_on & ?%win_moves_on); [easy | ..];
      apply (safe_below _ _ _ _ Hsafe); lia.
Qed.

Lemma whole_diagonal n a b steps : 1 <= a -> 1 <= b -> 0 <= steps -> safe (a + steps) (b + steps) ->
  same_play n a b (n - 2 * steps) (a + steps) (b + steps).
Proof.
  intros Ha Hb. revert steps. refine (natlike_ind _ _ _); [now rewrite Z.sub_0_r, !Z.add_0_r |].
  intros steps Hsteps IH. rewrite <- Z.add_1_r, !Z.add_assoc. intros Hsafe. unfold same_play.
  replace (n - 2 * (steps + 1)) with (n - 2 * steps - 1 - 1) by lia.
  destruct IH as [-> ->]; [apply (safe_below _ _ _ _ Hsafe) | apply one_step]; auto; lia.
Qed.

(* As far as n moves reach, the safe positions are a run of x more boxes and a run of y more items.
   So any y ≥ n stands for an endless run, and runs of −1 stand for a fatal position. *)
Definition is_corner n a b x y := forall a' b', a <= a' -> b <= b' <= b + n ->
  safe a' b' <-> b' = b /\ a' <= a + x \/ a' = a /\ b' <= b + y.

Lemma play_from_a_corner n : forall a b x y,
  0 <= x /\ 0 <= y \/ x = -1 /\ y = -1 -> is_corner n a b x y ->
  (wins_in n a b <-> x mod 2 = 1 /\ x < n \/ y mod 2 = 1 /\ y < n) /\
  (loses_in n a b <-> x mod 2 = 0 /\ x < n /\ y mod 2 = 0 /\ y < n).
Proof.
  induction n as [n IH] using (induction_from (-1)). intros a b x y Hruns Hcorner.
  destruct (Z_lt_le_dec n 0).
  { split; (split; [| lia]); [intros ?%wins_within_nonneg | inversion 1]; lia. }
  rewrite wins_by_one_move, (loses_by_one_move n), (Hcorner a b) by lia.
  set (x' := Z.max (x - 1) (-1)). set (y' := Z.max (y - 1) (-1)).
  destruct (IH (n - 1) ltac:(lia) (a + 1) b x' (Z.min x' 0)) as [-> ->].
  3: destruct (IH (n - 1) ltac:(lia) a (b + 1) (Z.min y' 0) y') as [-> ->].
  all: try (intros ? ? ? ?; rewrite (Hcorner _ _)); clear IH Hcorner; lia.
Qed.

Lemma corner_by_its_ends n a b x y : 1 <= a -> 1 <= b -> ~ safe (a + 1) (b + 1) ->
  safe (a + x) b /\ ~ safe (a + x + 1) b -> safe a (b + y) /\ (y < n -> ~ safe a (b + y + 1)) ->
  0 <= x -> 0 <= y -> is_corner n a b x y.
Proof.
  intros Ha Hb Hpast [Hbox Hboxes] [Hitem Hitems] Hx Hy a' b' Ha' Hb'. split.
  - intros Hsafe. pose proof (fun a b => safe_below a b _ _ Hsafe) as Hbelow.
    pose proof (Hbelow (a + 1) (b + 1)). pose proof (Hbelow (a + x + 1) b).
    specialize (Hbelow a (b + y + 1)). unfold safe in *. lia.
  - intros [? | ?]; [apply (safe_below _ _ _ _ Hbox) | apply (safe_below _ _ _ _ Hitem)]; lia.
Qed.
End Staircase.
