(* The search finds a number at which the condition holds, and after which it fails. *)

From PerfectPlay Require Import Lemmas.Basics Models.Search.

Section Search.
Variables (holds : Z -> ending bool) (test : Z -> bool).
Hypothesis Hholds : forall n, 1 <= n <= 2 ^ 63 -> holds n = Returns (test n).
Hypothesis Hends : forall n, 2 ^ 62 <= n -> test n = false.

Definition finds_the_edge call :=
  exists last, call = Returns last /\ 0 <= last /\ test last = true /\ test (last + 1) = false.

Lemma halve_narrows turns : forall low high,
  0 <= low < high -> high <= 2 ^ 63 -> 2 * (high - low) <= 2 ^ Z.of_nat turns ->
  test low = true -> test high = false -> finds_the_edge (halve turns holds low high).
Proof.
  induction turns as [| turns IH]; intros low high Horder Htop Hwidth Hlow Hhigh; [lia |].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r in Hwidth by lia. cbn [halve]. pass_checks.
  destruct (Z.ltb_spec 1 (high - low)).
  - destruct turns; [lia |]. rewrite Nat2Z.inj_succ, Z.pow_succ_r in * by lia.
    rewrite Hholds by lia. cbn [and_then]. destruct (test (_ / 2)) eqn:?; apply IH; auto; lia.
  - exists low. replace (low + 1) with high by lia. easy.
Qed.

Lemma double_brackets turns : forall low high,
  0 <= low < high -> high <= 2 ^ 63 < high * 2 ^ Z.of_nat turns -> test low = true ->
  finds_the_edge (double turns holds low high).
Proof.
  induction turns as [| turns IH]; intros low high Horder Htop Hlow; [lia |].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r in Htop by lia. cbn [double]. rewrite Hholds by lia.
  cbn [and_then]. destruct (test high) eqn:Hhigh; [| apply halve_narrows; auto; lia].
  assert (high < 2 ^ 62) by (apply Z.nle_gt; intros ?%Hends; congruence).
  pass_checks. apply IH; auto; lia.
Qed.

Lemma last_where_finds : test 0 = true -> finds_the_edge (last_where holds).
Proof. now apply double_brackets. Qed.
End Search.
