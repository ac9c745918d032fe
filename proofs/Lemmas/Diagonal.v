(* The solver of the box game finds the end of the diagonal, and reads it rightly. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Search Lemmas.Staircase.
From PerfectPlay Require Import Models.Search Models.Diagonal.

Lemma is_safe_compares a b most : 0 <= a -> 1 <= b -> 1 <= most ->
  is_safe a b most = true <-> a ^ b <= most.
Proof.
  intros Ha Hb Hmost. unfold is_safe. rewrite Z.leb_le.
  destruct (Z.min_spec b (bits most)) as [[_ ->] | [Hcut ->]]; [easy |].
  destruct (below_two_to_bits most) as [? Hbits]; [lia |].
  assert (bits most <> 0) by (intros Hzero; rewrite Hzero in Hbits; lia).
  assert (a = 0 \/ a = 1 \/ 2 <= a) as [-> | [-> | ?]] by lia.
  - now rewrite !Z.pow_0_l by lia.
  - now rewrite !Z.pow_1_l by lia.
  - pose proof (Z.pow_le_mono_l 2 a (bits most)). pose proof (Z.pow_le_mono_r a (bits most) b). lia.
Qed.

Section Solver.
Variable limit : Z.
Hypothesis Hlimit : 1 < limit.
Notation most := (limit - 1).
Notation safe := (safe limit).

Lemma is_safe_decides a b : 0 <= a -> 1 <= b -> is_safe a b most = true <-> safe a b.
Proof. intros. rewrite is_safe_compares by lia. unfold Staircase.safe. lia. Qed.

Lemma boxes_below_limit a b : 1 <= a -> 1 <= b -> safe a b -> a < limit.
Proof. intros. rewrite <- (Z.pow_1_r a). apply (safe_below limit a 1 a b); auto; lia. Qed.

Lemma items_below_limit a b : 2 <= a -> 1 <= b -> safe a b -> b < limit.
Proof. unfold Staircase.safe. pose proof (Z.pow_gt_lin_r a b). lia. Qed.

(* The solver's three searches, each along a line of positions (boxes n, items n). *)
Lemma search_finds_the_edge (boxes items : Z -> Z) :
  (forall n, 0 <= n -> 0 <= boxes n /\ 1 <= items n) ->
  (forall n, 1 <= n -> safe (boxes n) (items n) -> n < limit) ->
  safe (boxes 0) (items 0) ->
  let last := last_where most (fun n => is_safe (boxes n) (items n) most) in
  0 <= last /\ safe (boxes last) (items last) /\ ~ safe (boxes (last + 1)) (items (last + 1)).
Proof.
  intros Hline Hbound Hstart last.
  assert (Hdecides : forall n, 0 <= n ->
    is_safe (boxes n) (items n) most = true <-> safe (boxes n) (items n))
    by (intros; apply is_safe_decides; now apply Hline).
  destruct (last_where_finds (fun n => is_safe (boxes n) (items n) most) most) as (? & ? & Hpast).
  - lia.
  - now apply Hdecides.
  - intros n Hn. apply not_true_is_false. intros ?%Hdecides%Hbound; lia.
  - fold last in Hpast. rewrite <- !Hdecides, Hpast by (unfold last; lia). easy.
Qed.

Lemma spare_boxes_is_right a b : 1 <= a -> 1 <= b -> safe a b ->
  let x := spare_boxes a b most in 0 <= x /\ safe (a + x) b /\ ~ safe (a + x + 1) b.
Proof.
  intros Ha Hb Hsafe. unfold spare_boxes. destruct (is_safe (a + 1) b most) eqn:Hnext; cbv zeta.
  - destruct (search_finds_the_edge (fun n => n) (fun _ => b)) as (? & ? & Hpast).
    + lia.
    + eauto using boxes_below_limit.
    + unfold Staircase.safe. rewrite Z.pow_0_l; lia.
    + fold (floor_root most b) in *. rewrite Zplus_minus. split; [| easy].
      apply Z.nlt_ge. contradict Hpast. apply (safe_below _ _ _ _ _ Hsafe); lia.
  - rewrite Z.add_0_r, <- (is_safe_decides (a + 1)), Hnext by lia. easy.
Qed.

(* How soon each player can force a win from the end of a diagonal. *)
Definition wins_at_end x (spare : option Z) n :=
  x mod 2 = 1 /\ x < n \/ match spare with Some y => y mod 2 = 1 /\ y < n | None => False end.
Definition loses_at_end x (spare : option Z) n :=
  x mod 2 = 0 /\ x < n /\ match spare with Some y => y mod 2 = 0 /\ y < n | None => False end.

Lemma end_is_right a b n : 1 <= a -> 1 <= b -> safe a b -> ~ safe (a + 1) (b + 1) ->
  let x := spare_boxes a b most in let spare := spare_items a b most in
  (wins_within (box_game limit) n (a, b) <-> wins_at_end x spare n) /\
  (loses_within (box_game limit) n (a, b) <-> loses_at_end x spare n).
Proof.
  intros Ha Hb Hsafe Hcorner x. destruct (spare_boxes_is_right a b Ha Hb Hsafe) as (Hx & Hlast & Hpast).
  cbv zeta. rewrite wins_from_safe, (loses_from_safe _ n) by easy.
  destruct (run_of_boxes limit b x Hb Hx a Ha Hcorner Hlast Hpast (n - 1)) as [-> ->].
  clear Hx Hlast Hpast. clearbody x. unfold wins_at_end, loses_at_end, spare_items.
  destruct (Z.eqb_spec a 1) as [-> | Hmany].
  - destruct (endless_items limit (n - 1) (b + 1)); auto; [lia |].
    intuition lia.
  - destruct (search_finds_the_edge (fun _ => a) (fun n => b + n)) as (Hy & Hlast & Hpast).
    + lia.
    + intros m ? ?%items_below_limit; lia.
    + now rewrite Z.add_0_r.
    + set (y := last_where _ _) in *. rewrite Z.add_assoc in Hpast.
      destruct (run_of_items limit a y Ha Hy b Hb Hcorner Hlast Hpast (n - 1)) as [-> ->]. lia.
Qed.

Lemma diagonal_is_right a b : 1 <= a -> 1 <= b -> safe a b ->
  let last := end_of a b limit in
  0 <= boxes_left last /\ forall n,
  (wins_within (box_game limit) n (a, b) <->
     wins_at_end (boxes_left last) (items_left last) (n - 2 * steps last)) /\
  (loses_within (box_game limit) n (a, b) <->
     loses_at_end (boxes_left last) (items_left last) (n - 2 * steps last)).
Proof.
  intros Ha Hb Hsafe. unfold end_of, saturating_sub. rewrite Z.max_l by lia.
  cbv zeta. cbn [steps boxes_left items_left].
  destruct (search_finds_the_edge (fun n => a + n) (fun n => b + n)) as (Hsteps & Hlast & Hpast).
  - lia.
  - intros n ? ?%boxes_below_limit; lia.
  - now rewrite !Z.add_0_r.
  - set (steps := last_where _ _) in *. rewrite !Z.add_assoc in Hpast.
    split; [apply spare_boxes_is_right; auto; lia |]. intros n.
    destruct (whole_diagonal limit n a b steps Ha Hb Hsteps Hlast) as [-> ->].
    apply end_is_right; auto; lia.
Qed.
End Solver.

Lemma solver_is_right a b limit : 1 <= a -> 1 <= b -> a ^ b < limit ->
  has_outcome (box_game limit) (a, b) (outcome (end_of a b limit)) /\
  has_remoteness (box_game limit) (a, b) (remoteness (end_of a b limit)).
Proof.
  intros Ha Hb Hsafe. assert (Hlimit : 1 < limit) by (pose proof (Z.pow_pos_nonneg a b); lia).
  destruct (diagonal_is_right limit Hlimit a b Ha Hb Hsafe) as [Hx Hplay].
  destruct (end_of a b limit) as [steps x spare]. clear Ha Hb Hsafe Hlimit.
  unfold outcome, remoteness, safe_moves, is_odd, wins_at_end, loses_at_end in *.
  cbn [Diagonal.steps boxes_left items_left] in *. destruct spare as [y |].
  - split.
    + destruct (_ || _) eqn:?; exists (2 * steps + Z.max x y + 1); apply Hplay; lia.
    + intros n. destruct (Hplay n) as [-> ->].
      destruct (y =? 1) eqn:?, (x mod 2 =? 1) eqn:?, (y mod 2 =? 1) eqn:?; lia.
  - destruct (x mod 2 =? 1) eqn:?.
    + split; [exists (2 * steps + x + 1); apply Hplay; lia |].
      intros n. destruct (Hplay n) as [-> ->]. lia.
    + repeat split; intros [n Hend%Hplay]; lia.
Qed.
