; Reads n, and puts out the nth Fibonacci number, by plain recursion on a stack at the relative base.

         arb stack
         in [rb+1]
         call fib
         out [rb+1]
         hlt

; [rb] is the return address, [rb+1] the argument and then the result, and [rb+2] a local.
fib:     lt [rb+1], 2, [rb+2]
         jnz [rb+2], [rb]
         arb 3
         add [rb-2], -1, [rb+1]
         call fib
         mov [rb+1], [rb-1]
         add [rb-2], -2, [rb+1]
         call fib
         add [rb+1], [rb-1], [rb-2]
         arb -3
         ret

stack:
