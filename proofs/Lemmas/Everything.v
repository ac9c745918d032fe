(* Each claim of Claims.v in turn, by the lemma that proves it. *)

From PerfectPlay Require Import Claims.
From PerfectPlay Require Lemmas.Basics Lemmas.Caller Lemmas.Ifma Lemmas.Avx2 Lemmas.ExactInequality Lemmas.Game.
From PerfectPlay Require Lemmas.Powers Lemmas.Diagonal.

Theorem all_claims_hold : all_claims.
Proof.
  split.
  - exact Basics.outcome_unique.
  - exact Caller.winner_is_right.
  - exact Ifma.ifma_is_right.
  - exact Avx2.avx2_is_right.
  - exact ExactInequality.loses_by_inequality.
  - exact ExactInequality.tiers_find_losses.
  - exact ExactInequality.outcome_is_right.
  - vm_compute. easy || fail "golden_ratio_bits.rs has a wrong bit".
  - exact Game.outcome_is_right.
  - exact Game.exact_outcome_is_right.
  - intros boxes items limit [] [] Hlimit%Powers.u64_serves.
    now apply Diagonal.solver_is_right.
  - intros boxes items limit Hboxes Hitems Hlimit%Powers.big_numbers_serve.
    now apply Diagonal.solver_is_right.
Qed.
