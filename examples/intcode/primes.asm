; Reads n, and puts out how many primes are below it, by the sieve of Eratosthenes.
; It reaches into its table by rewriting its own operands, as most Intcode does.

         in [n]
next:    add [p], 1, [p]
         lt [p], [n], [t]
         jz [t], done
         add [p], table, [$+5]
         jnz [0], next
         add [count], 1, [count]
         mul [p], [p], [multiple]
cross:   lt [multiple], [n], [t]
         jz [t], next
         add [multiple], table, [$+7]
         mov 1, [0]
         add [multiple], [p], [multiple]
         jmp cross
done:    out [count]
         hlt

n:        data 0
p:        data 1
multiple: data 0
count:    data 0
t:        data 0
table:
