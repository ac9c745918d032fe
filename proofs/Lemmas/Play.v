(* What holds in every game. *)

From PerfectPlay Require Import Lemmas.Words.

Lemma wins_within_nonneg g n p : wins_within g n p -> 0 <= n.
Proof. intros [| ? ? ? _ Hnext]; [| inversion Hnext]; lia. Qed.

(* Each player makes the move that is said to win, and the same holds two moves later. *)
Lemma never_both g n : forall m p, wins_within g n p -> loses_within g m p -> False.
Proof.
  induction n as [n IH] using (induction_from 0). intros m p Hwin Hloss.
  destruct Hloss as [m p _ Hsafe Hall], Hwin as [| n p next Hmove Hnext]; [easy |].
  apply Hall in Hmove. inversion Hnext as [? ? _ ? Hreplies]. inversion Hmove; [easy |].
  eapply (IH (n - 1 - 1)); eauto. split; [eauto using wins_within_nonneg | lia].
Qed.

Lemma outcome_unique g p one other : has_outcome g p one -> has_outcome g p other -> one = other.
Proof. pose proof (never_both g). destruct one, other; firstorder. Qed.
