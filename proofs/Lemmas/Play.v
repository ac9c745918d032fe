(* What holds in every game. *)

From Coq Require Import Lia.
From PerfectPlay Require Import Rules.

Lemma loses_within_nonneg g n p : loses_within g n p -> 0 <= n.
Proof. now intros []. Qed.

Lemma wins_within_nonneg g n p : wins_within g n p -> 0 <= n.
Proof. intros [| ? ? ? _ Hnext%loses_within_nonneg]; lia. Qed.

Scheme wins_induction := Minimality for wins_within Sort Prop
  with loses_induction := Minimality for loses_within Sort Prop.

Lemma never_both g p : wins g p -> loses g p -> False.
Proof.
  intros [n Hwin]. revert n p Hwin.
  apply (wins_induction g (fun _ p => ~ loses g p) (fun _ p => ~ wins g p)).
  - intros _ p _ Hfatal [m Hloss]. now destruct Hloss.
  - intros n p next Hmove _ IH [m Hloss]. destruct Hloss. apply IH. eexists. eauto.
  - intros n p _ Hsafe _ IH [m Hwin]. destruct Hwin as [| m p next Hmove Hnext]; [easy |].
    apply (IH next Hmove). now exists (m - 1).
Qed.

Lemma outcome_unique g p one other : has_outcome g p one -> has_outcome g p other -> one = other.
Proof. pose proof (never_both g p). destruct one, other; cbn; tauto. Qed.
