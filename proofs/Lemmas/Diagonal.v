(* The solver of the box game finds the end of the diagonal without overflow, and reads it rightly. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.Search Lemmas.Powers Lemmas.Staircase.
From PerfectPlay Require Import Models.Search Models.Powers Models.Diagonal.

Section Solver.
Variables (N : width) (limit : Z).
Hypothesis Hwidth : serves N limit.
Notation max_safe_power := (saturating_sub limit 1).
Notation safe := (safe limit).
Notation saturated items := (Z.min items (2 ^ 64 - 1)).

Lemma boxes_below_limit a b : 1 <= a -> 1 <= b -> safe a b -> a < limit.
Proof. intros. rewrite <- (Z.pow_1_r a). apply (safe_below limit a 1 a b); auto; lia. Qed.

Lemma items_are_few a b : safe a b -> 2 <= a -> 1 <= b -> b < 2 ^ 62.
Proof.
  intros Hsafe Ha Hb. apply (safe_below limit 2 b) in Hsafe; [| lia ..].
  apply (Z.pow_lt_mono_r_iff 2); [easy .. |]. apply (Z.lt_trans _ _ _ Hsafe), below_two_to, Hwidth.
  unfold Staircase.safe in Hsafe. lia.
Qed.

Lemma many_items_are_unsafe a b : 2 <= a -> 2 ^ 62 <= b -> (a ^ b <? limit) = false.
Proof. intros. apply Z.ltb_nlt. intros ?%items_are_few; lia. Qed.

(* A count that saturates is safe in one box and in no more, as the true count is. *)
Lemma items_may_saturate a b : 1 <= a -> 1 <= b ->
  is_safe N a (saturated b) max_safe_power = (a ^ b <? limit).
Proof.
  intros. unfold is_safe, saturating_sub. rewrite (compares _ _ Hwidth) by lia.
  pose proof (Z.pow_pos_nonneg a (saturated b)). transitivity (a ^ saturated b <? limit); [lia |].
  destruct (Z.min_spec b (2 ^ 64 - 1)) as [[_ ->] | [? ->]]; [easy |].
  destruct (Z.eq_dec a 1) as [-> |]; [now rewrite !Z.pow_1_l by lia |].
  now rewrite !many_items_are_unsafe by lia.
Qed.

Lemma number_fits n : 0 <= n <= Z.max limit (2 ^ 64 - 1) -> checked (fits N) n = Returns n.
Proof. intros. now apply checked_passes, Hwidth. Qed.

Definition are_spare_boxes a b x := 0 <= x /\ safe (a + x) b /\ ~ safe (a + x + 1) b.
Definition are_spare_items a b spare :=
  match spare with
  | Some y => 0 <= y < 2 ^ 62 /\ safe a (b + y) /\ ~ safe a (b + y + 1)
  | None => a = 1
  end.

Lemma spare_boxes_is_right a b : 1 <= a -> 1 <= b -> safe a b ->
  exists x, spare_boxes N a (saturated b) max_safe_power = Returns x /\ are_spare_boxes a b x.
Proof.
  intros Ha Hb Hsafe. pose proof (boxes_below_limit a b Ha Hb Hsafe).
  unfold spare_boxes, are_spare_boxes. rewrite number_fits by lia. cbn [and_then].
  rewrite items_may_saturate by lia. destruct (Z.ltb_spec ((a + 1) ^ b) limit) as [Hnext | ?%Z.nlt_ge].
  2: { exists 0. now rewrite Z.add_0_r. }
  apply items_are_few in Hnext; [| lia ..]. rewrite Z.min_l by lia. unfold saturating_sub.
  destruct (takes_roots _ _ Hwidth (Z.max (limit - 1) 0) b) as (root & -> & ? & Hroot); [lia .. |].
  assert (safe root b /\ ~ safe (root + 1) b) as [Hlast Hpast] by (unfold Staircase.safe; lia).
  assert (a <= root) by (apply Z.nlt_ge; contradict Hpast; apply (safe_below _ _ _ _ _ Hsafe); lia).
  pose proof (boxes_below_limit root b ltac:(lia) Hb Hlast).
  exists (root - a). rewrite Zplus_minus. split; [apply number_fits; lia | split; [lia | easy]].
Qed.

Lemma spare_items_is_right a b : 1 <= a -> 1 <= b -> safe a b ->
  exists spare,
    spare_items N a (saturated b) max_safe_power = Returns spare /\ are_spare_items a b spare.
Proof.
  intros Ha Hb Hsafe. unfold spare_items. destruct (Z.eqb_spec a 1); [now exists None |].
  pose proof (items_are_few a b Hsafe ltac:(lia) Hb). rewrite Z.min_l by lia.
  set (can_add := fun _ : Z => _). destruct (last_where_finds can_add (fun n => a ^ (b + n) <? limit))
    as (y & -> & Hy & Hlast%Z.ltb_lt & Hpast%Z.ltb_nlt).
  - intros added ?. unfold can_add. pass_checks. rewrite <- items_may_saturate, Z.min_l by lia. easy.
  - intros. apply many_items_are_unsafe; lia.
  - rewrite Z.add_0_r. now apply Z.ltb_lt.
  - exists (Some y). rewrite Z.add_assoc in Hpast.
    repeat split; auto. apply items_are_few in Hlast; lia.
Qed.

Lemma end_is_found a b : 1 <= a -> 1 <= b -> safe a b ->
  exists steps x spare, end_of N a b limit = Returns (steps, x, spare) /\
    0 <= steps < 2 ^ 62 /\ safe (a + steps) (b + steps) /\ ~ safe (a + steps + 1) (b + steps + 1) /\
    are_spare_boxes (a + steps) (b + steps) x /\ are_spare_items (a + steps) (b + steps) spare.
Proof.
  intros Ha Hb Hsafe. unfold end_of. rewrite items_may_saturate, (proj2 (Z.ltb_lt _ _) Hsafe) by easy.
  replace (_ || _) with false by lia. set (holds := fun _ : Z => Returns _).
  destruct (last_where_finds holds (fun n => (a + n) ^ (b + n) <? limit))
    as (steps & -> & Hsteps & Hlast%Z.ltb_lt & Hpast%Z.ltb_nlt).
  - intros n ?. unfold holds, saturating_add. f_equal.
    replace (saturated (_ + n)) with (saturated (b + n)) by lia. rewrite items_may_saturate by lia.
    destruct (Z.ltb_spec ((a + n) ^ (b + n)) limit) as [Hn |]; [| apply andb_false_r].
    apply boxes_below_limit in Hn; [| lia ..]. now rewrite (holds_the_limit _ _ Hwidth) by lia.
  - intros. apply many_items_are_unsafe; lia.
  - rewrite !Z.add_0_r. now apply Z.ltb_lt.
  - rewrite !Z.add_assoc in Hpast. fold (safe (a + steps) (b + steps)) in Hlast.
    pose proof (items_are_few _ _ Hlast).
    pose proof (boxes_below_limit (a + steps) (b + steps) ltac:(lia) ltac:(lia) Hlast).
    cbn [and_then]. rewrite number_fits by lia. pass_checks.
    replace (saturated b + steps) with (saturated (b + steps)) by lia.
    destruct (spare_boxes_is_right (a + steps) (b + steps)) as (x & -> & Hx); [lia .. | easy |].
    destruct (spare_items_is_right (a + steps) (b + steps)) as (spare & -> & Hspare); [lia .. | easy |].
    exists steps, x, spare. split; [easy |]. split; [lia | easy].
Qed.

Lemma boxes_leave_room a b steps x : 1 <= a -> 1 <= b -> 0 <= steps ->
  are_spare_boxes (a + steps) (b + steps) x -> 0 <= x /\ x + 2 * steps < limit.
Proof.
  intros Ha Hb Hsteps (Hx & Hlast & _). destruct (Z.eq_dec steps 0).
  - apply boxes_below_limit in Hlast; lia.
  - apply (safe_below _ (1 + steps + x) 2) in Hlast; [unfold Staircase.safe in Hlast; nia | lia ..].
Qed.

Lemma solver_is_right a b : 0 <= a -> 0 <= b ->
  let legal := 1 <= a /\ 1 <= b /\ a ^ b < limit in
  (legal -> exists answer moves,
    outcome N a b limit = Returns answer /\ has_outcome (box_game limit) (a, b) answer /\
    remoteness N a b limit = Returns moves /\ has_remoteness (box_game limit) (a, b) moves) /\
  (~ legal -> outcome N a b limit = Refuses).
Proof.
  unfold outcome, remoteness. cbv zeta.
  split; [intros (Ha & Hb & Hsafe) | intros Hillegal; unfold end_of].
  2: { destruct ((a =? 0) || (saturated b =? 0)) eqn:Hempty; [easy |].
       now rewrite items_may_saturate, (proj2 (Z.ltb_ge _ _)) by lia. }
  destruct (end_is_found a b Ha Hb Hsafe)
    as (steps & x & spare & -> & Hsteps & Hlast & Hpast & Hx & Hspare).
  assert (Hplay : forall n, let y := match spare with Some y => y | None => Z.abs n end in
    let rest := n - 2 * steps in
    (wins_within (box_game limit) n (a, b) <-> x mod 2 = 1 /\ x < rest \/ y mod 2 = 1 /\ y < rest) /\
    (loses_within (box_game limit) n (a, b) <-> x mod 2 = 0 /\ x < rest /\ y mod 2 = 0 /\ y < rest)).
  { cbv zeta. intros n. destruct (whole_diagonal limit n a b steps) as [-> ->]; [easy .. |].
    destruct Hx, spare; cbn in Hspare; apply play_from_a_corner, corner_by_its_ends; try easy; try lia.
    pose proof (boxes_below_limit a b Ha Hb Hsafe).
    unfold Staircase.safe. rewrite Hspare, !Z.pow_1_l; lia. }
  apply boxes_leave_room in Hx; [| easy ..]. clear Ha Hb Hsafe Hlast Hpast.
  unfold safe_moves, is_odd. cbn [and_then]. cbv zeta in Hplay.
  destruct spare as [y |]; [apply proj1 in Hspare; destruct (y =? 1) eqn:?, (y mod 2 =? 1) eqn:? |].
  all: destruct (x mod 2 =? 1) eqn:?; pass_checks; rewrite ?number_fits by lia.
  all: do 2 eexists; do 2 split; [| split; [reflexivity |]].
  (* Each claim left is of a winner, of a remoteness or of a draw. *)
  all: first [ exists (2 * steps + x + 2 ^ 62); apply Hplay; lia
             | intros n; destruct (Hplay n) as [-> ->]; lia
             | split; intros [n Hend%Hplay]; lia ].
Qed.
End Solver.
