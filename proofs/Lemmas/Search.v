(* The search finds a number at which the condition holds, and after which it fails. *)

From Coq Require Import Lia.
From PerfectPlay Require Import Models.Words Models.Search Lemmas.Words.

Section Search.
Variable holds : Z -> bool.

Lemma double_brackets turns : forall low high top,
  top = high * 2 ^ Z.of_nat turns -> 0 <= low < high -> holds low = true -> holds top = false ->
  let '(low', high') := double turns holds low high in
  0 <= low' < high' /\ high' <= top /\ holds low' = true /\ holds high' = false.
Proof.
  induction turns as [| turns IH]; intros low high top Htop Horder Hlow Hhigh; cbn [double].
  - replace high with top by lia. repeat split; auto; lia.
  - rewrite Nat2Z.inj_succ, Z.pow_succ_r in Htop by lia. destruct (holds high) eqn:Hnow.
    + apply IH; auto; lia.
    + repeat split; auto; nia.
Qed.

Lemma halve_narrows turns : forall low high,
  0 < high - low <= 2 ^ Z.of_nat turns -> holds low = true -> holds high = false ->
  let last := halve turns holds low high in
  low <= last /\ holds last = true /\ holds (last + 1) = false.
Proof.
  induction turns as [| turns IH]; intros low high Hwidth Hlow Hhigh; cbn [halve].
  - replace (low + 1) with high by lia. now repeat split.
  - rewrite Nat2Z.inj_succ, Z.pow_succ_r in Hwidth by lia. destruct (Z.ltb_spec 1 (high - low)).
    + destruct (holds ((low + high) / 2)) eqn:Hmiddle; [| apply IH; auto; lia].
      destruct (IH ((low + high) / 2) high); auto; [lia |]. split; [lia | easy].
    + replace (low + 1) with high by lia. now repeat split.
Qed.

Lemma last_where_finds bound :
  0 <= bound -> holds 0 = true -> (forall n, bound < n -> holds n = false) ->
  let last := last_where bound holds in
  0 <= last /\ holds last = true /\ holds (last + 1) = false.
Proof.
  intros Hbound Hstart Hend. unfold last_where. destruct (below_two_to_bits bound Hbound).
  set (turns := Z.to_nat (bits bound)). assert (Hturns : Z.of_nat turns = bits bound) by lia.
  pose proof (double_brackets turns 0 1 (2 ^ bits bound)) as Hdouble.
  destruct (double turns holds 0 1) as [low high]. rewrite Hturns in Hdouble.
  destruct Hdouble as (? & ? & ? & ?); auto; try lia.
  destruct (halve_narrows turns low high); auto; [rewrite Hturns; lia |]. split; [lia | easy].
Qed.
End Search.
