(* What the instructions of LLVM IR mean, for those that translate.py accepts.

   A register holds an unsigned number, or *poison*: the result of a broken promise. Poison spreads
   to whatever is computed from it, but does no harm in the operand that [select] leaves. *)

From PerfectPlay Require Export Models.Words.

Inductive value := Number (x : Z) | Poison.

Definition unary x (result : Z -> value) := match x with Number x => result x | Poison => Poison end.
Definition binary x y (result : Z -> Z -> value) := unary x (fun x => unary y (result x)).

(* The attribute `range` promises that low ≤ x < high. *)
Definition range low high x :=
  unary x (fun x => if (low <=? x) && (x <? high) then Number x else Poison).

(* The two ways to [cut] a result to its width. The flag `nuw` promises that it fits. *)
Definition wrapping width x := Number (x mod 2 ^ width).
Definition nuw width x := range 0 (2 ^ width) (Number x).

Definition add cut x y := binary x y (fun x y => cut (x + y)).
Definition sub cut x y := binary x y (fun x y => cut (x - y)).
Definition mul cut x y := binary x y (fun x y => cut (x * y)).
Definition trunc cut x := unary x cut.
Definition zext (x : value) := x.

Definition lshr width x places :=
  binary x places (fun x places => if places <? width then Number (x >> places) else Poison).
Definition umin x y := binary x y (fun x y => Number (Z.min x y)).

Definition differ x y := negb (x =? y).
Definition icmp (test : Z -> Z -> bool) x y :=
  binary x y (fun x y => if test x y then Number 1 else Number 0).
Definition select test yes no := unary test (fun test => if test =? 1 then yes else no).
