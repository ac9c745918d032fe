(* `is_cold` recognises the cold pairs under every rule set, in any width that keeps its promises. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.ColdSet Lemmas.Multiples Lemmas.ColdPairs.
From PerfectPlay Require Import Lemmas.Wythoff Lemmas.Misere Lemmas.Pile Models.Pile Models.Game.

(* The call returns whether the claim holds. *)
Definition tells (call : ending bool) (claim : Prop) :=
  exists answer, call = Returns answer /\ (answer = true <-> claim).

Lemma tells_false claim : ~ claim -> tells (Returns false) claim.
Proof.
  intros Hfalse. now exists false.
Qed.

(* The position is pair k just when it has that pair's gap, and gap·θ lies just below [end_]. *)
Lemma pair_by_its_end step misere smaller gap : 1 <= step -> 0 <= gap ->
  is_pair step misere smaller (smaller + gap) <->
  exists k, gap - Z.b2z misere = step * k /\ 0 <= k <= smaller /\
    let end_ := (smaller - k) * step + (if misere then 1 else step) in
    end_ - step <= times_theta step gap < end_.
Proof.
  intros Hstep Hgap.
  assert (Hexcess : forall k, gap = gap_of step misere k ->
    let end_ := (smaller - k) * step + (if misere then 1 else step) in
    smaller = smaller_of step misere k <-> end_ - step <= times_theta step gap < end_).
  { intros k ->.
    pose proof (at_most_excess step misere Hstep k (smaller - k)).
    pose proof (at_most_excess step misere Hstep k (smaller - k + 1)).
    unfold smaller_of, rounding in *. destruct misere; lia. }
  unfold is_pair, larger_of. split; intros [k Hpair]; exists k.
  - pose proof (piles_are_in_order step misere Hstep k).
    specialize (Hexcess k).
    unfold gap_of in *. cbv zeta in *. lia.
  - specialize (Hexcess k). unfold gap_of in *. cbv zeta in *. lia.
Qed.

(* So an end that does not fit the width belongs to no pair. *)
Lemma the_end_of_a_pair_is_small step gap end_ : 2 <= step <= 2 ^ 32 -> 0 <= gap ->
  end_ - step <= times_theta step gap -> end_ <= Z.max gap (2 ^ 64 - 1).
Proof.
  intros Hstep Hgap Hend.
  assert (Hpositive : 1 <= step) by lia.
  pose proof (times_theta_nonneg step Hpositive gap Hgap).
  pose proof (times_theta_is_small step Hpositive gap Hgap).
  assert (2 * times_theta step gap <= gap) by nia.
  lia.
Qed.

(* The smaller pile of pair k exceeds k by at most k. *)
Lemma the_excess_of_a_pair_is_small step (misere : bool) k excess : 2 <= step -> 0 <= k ->
  excess * step + (if misere then 1 else step) - step <= times_theta step (step * k + Z.b2z misere) ->
  excess <= k.
Proof.
  intros Hstep Hk Hend.
  assert (Hpositive : 1 <= step) by lia.
  assert (Hgap : 0 <= step * k + Z.b2z misere) by (destruct misere; cbn [Z.b2z]; nia).
  pose proof (times_theta_is_small step Hpositive _ Hgap).
  assert (times_theta step (step * k + Z.b2z misere) <= k) by (destruct misere; cbn [Z.b2z] in *; nia).
  destruct misere; nia.
Qed.

Section Width.
Context (N : width) (HN : keeps_promises N).

Lemma slack_test_finds_pairs slack misere smaller gap :
  0 < slack < 2 ^ 32 -> 0 <= smaller -> fits N gap = true ->
  tells (is_cold_with_slack N slack misere smaller gap)
        (is_pair (slack + 1) misere smaller (smaller + gap)).
Proof.
  intros Hslack Hsmaller Hfits.
  pose proof (piles_are_natural N HN gap Hfits) as Hgap.
  unfold is_cold_with_slack.
  replace (first_gap slack misere) with (Z.b2z misere)
    by (unfold first_gap; now rewrite (proj2 (Z.ltb_lt 0 slack))).
  assert (Hstep : 2 <= slack + 1 <= 2 ^ 32) by lia.
  generalize dependent (slack + 1). clear slack Hslack. intros step Hstep.
  pose proof (pair_by_its_end step misere smaller gap ltac:(lia) Hgap) as Hpair.
  set (steps := gap - Z.b2z misere) in *.

  (* A gap below the first belongs to no pair. *)
  destruct (Z.ltb_spec steps 0) as [Hnarrow | Hsteps].
  { apply tells_false. intros (k & Hmultiple & Hk & _)%Hpair. nia. }

  (* The quotient is the only index that a pair with this gap can have. *)
  destruct (quotient_is_right N HN steps step) as (index & is_a_gap & -> & Hexact & Hfound);
    [apply (smaller_numbers_fit N HN gap Hfits); lia | lia |].
  cbn [and_then].
  set (excess := if smaller <? index then gap else smaller - index).
  set (scaled := excess * step).
  set (end_ := scaled + (if misere then 1 else step)).
  assert (Hexcess : 0 <= excess) by (unfold excess; destruct (Z.ltb_spec smaller index); lia).
  assert (Hcold : is_pair step misere smaller (smaller + gap) <->
    is_a_gap = true /\ excess <= index /\ end_ - step <= times_theta step gap < end_).
  { rewrite Hpair. unfold end_, scaled, excess. split.
    - intros (k & Hmultiple & Hk & Hend). destruct (Hfound k Hmultiple) as [<- ?].
      rewrite (proj2 (Z.ltb_ge smaller index)) by lia. repeat split; try easy.
      apply (the_excess_of_a_pair_is_small step misere); [lia .. |].
      replace (step * index + Z.b2z misere) with gap by lia. easy.
    - intros (Hmultiple%Hexact & Hindex & Hend).
      (* The stand-in for a negative excess is larger than the index. *)
      destruct (Z.ltb_spec smaller index); [destruct misere; cbn [Z.b2z] in *; nia |].
      exists index. repeat split; try easy. lia. }
  clear Hpair Hexact Hfound. set (cold := is_pair _ _ _ _) in *. clearbody excess.

  destruct (Z.ltb_spec index excess) as [Hlarge | Hsmall].
  { apply tells_false. rewrite Hcold. lia. }

  (* In a cold pair, neither the product nor the sum overflows. *)
  assert (Hscaled : 0 <= scaled <= end_) by (unfold end_, scaled; destruct misere; nia).
  clearbody scaled end_.
  assert (Hroom : cold -> fits N scaled = true /\ fits N end_ = true).
  { intros (_ & _ & Hend%the_end_of_a_pair_is_small & _)%Hcold; [| easy ..].
    split; apply (smaller_numbers_fit N HN gap Hfits); lia. }
  destruct (fits N scaled); [| apply tells_false; now intros ?%Hroom].
  destruct (fits N end_) eqn:Hend; [| apply tells_false; now intros ?%Hroom].

  rewrite (just_below_is_right N HN) by (easy || lia).
  eexists. split; [reflexivity |]. rewrite Hcold. destruct is_a_gap; lia.
Qed.

Lemma classic_test_finds_pairs a b : fits N a = true -> fits N b = true ->
  tells (is_classic_cold N a b) (is_pair 1 false (Z.min a b) (Z.max a b)).
Proof.
  intros Ha Hb. unfold is_classic_cold.
  destruct (classic_outcome_is_right N HN a b Ha Hb) as (answer & -> & Hanswer).
  eexists. split; [reflexivity |].
  rewrite classic_pairs by lia. fold (cold a b).
  rewrite <- loses_when_cold by now apply (piles_are_natural N HN).
  split.
  - now destruct answer.
  - intros Hloses. now rewrite (outcome_unique _ _ answer SecondPlayerWins Hanswer Hloses).
Qed.

Lemma misere_test_finds_pairs a b : fits N a = true -> fits N b = true ->
  tells (is_cold N 0 true a b) (is_misere_pair (Z.min a b) (Z.max a b)).
Proof.
  intros Ha Hb.
  pose proof (piles_are_natural N HN a Ha).
  pose proof (piles_are_natural N HN b Hb).
  unfold is_cold, is_misere_pair, is_first_pair. cbn [Z.ltb Z.compare andb].
  destruct (Z.leb_spec (Z.max a b) 2) as [Hsmall | Hlarge].
  - rewrite checked_passes by (apply (smaller_numbers_fit N HN a Ha); lia).
    eexists. split; [reflexivity | lia].
  - destruct (classic_test_finds_pairs a b Ha Hb) as (answer & -> & Hanswer).
    exists answer. split; [reflexivity |]. rewrite <- Hanswer. destruct answer; lia.
Qed.

Lemma is_cold_finds_a_cold_set slack misere a b : is_u32 slack -> fits N a = true -> fits N b = true ->
  exists pair,
    is_cold_set slack misere pair /\ tells (is_cold N slack misere a b) (pair (Z.min a b) (Z.max a b)).
Proof.
  unfold is_u32. intros Hslack Ha Hb.
  pose proof (piles_are_natural N HN a Ha).
  pose proof (piles_are_natural N HN b Hb).
  destruct (Z.eq_dec slack 0) as [-> | Hpositive]; [destruct misere |].
  - exists is_misere_pair.
    split; [exact misere_pairs_are_cold | now apply misere_test_finds_pairs].
  - exists (is_pair 1 false).
    split; [exact classic_pairs_are_cold | now apply classic_test_finds_pairs].
  - exists (is_pair (slack + 1) misere). split.
    + replace slack with (slack + 1 - 1) at 1 by lia. apply pairs_are_cold; lia.
    + unfold is_cold, abs_diff. rewrite (proj2 (Z.ltb_lt 0 slack)) by lia.
      replace (Z.max a b) with (Z.min a b + Z.abs (a - b)) by lia.
      apply slack_test_finds_pairs; [lia .. |].
      destruct (Z.le_ge_cases a b).
      * apply (smaller_numbers_fit N HN b Hb). lia.
      * apply (smaller_numbers_fit N HN a Ha). lia.
Qed.

Lemma is_cold_names_the_winner slack misere a b : is_u32 slack -> fits N a = true -> fits N b = true ->
  exists answer,
    (let? cold := is_cold N slack misere a b in Returns (from_cold cold)) = Returns answer /\
    has_outcome (wythoff_with slack misere) (a, b) answer.
Proof.
  intros Hslack Ha Hb.
  destruct (is_cold_finds_a_cold_set slack misere a b Hslack Ha Hb)
    as (pair & Hset & answer & -> & Hanswer).
  exists (from_cold answer). split; [reflexivity |].
  apply (outcome_by_cold_set Hset); [now apply (piles_are_natural N HN) .. | easy].
Qed.
End Width.

Lemma outcome_is_right slack misere a b : is_u32 slack -> is_u64 a -> is_u64 b ->
  exists answer,
    Game.outcome slack misere a b = Returns answer /\
    has_outcome (wythoff_with slack misere) (a, b) answer.
Proof.
  intros Hslack Ha Hb. unfold Game.outcome.
  destruct ((slack =? 0) && negb misere) eqn:Hclassic.
  - apply andb_true_iff in Hclassic as [->%Z.eqb_eq ->%negb_true_iff].
    now apply fixed_limb_outcome_is_right.
  - apply (is_cold_names_the_winner _ u64_keeps_promises); [easy | now apply fits_u64_spec ..].
Qed.

Lemma exact_outcome_is_right slack misere a b : is_u32 slack -> 0 <= a -> 0 <= b ->
  exists answer,
    exact_outcome slack misere a b = Returns answer /\
    has_outcome (wythoff_with slack misere) (a, b) answer.
Proof.
  intros Hslack Ha Hb.
  apply (is_cold_names_the_winner _ big_numbers_keep_promises); [easy | now apply Z.leb_le ..].
Qed.
