; A camera and a vacuum robot on a scaffold.
;
; As it is, the program prints the view. With 2 at address 0 it goes on to ask for a main routine and three
; functions, follows them, and reports the dust that it swept up. To try another scaffold, redraw the view at
; the end: keep its rows equally long, a border of dots around it, and the robot facing up.

LONGEST = 20

         add [one], [one], [asleep]     ; opcode 2 makes this 1 * 1
         arb stack
         mov view-1, [robot]
find:    add [robot], 1, [robot]
         mov [robot], [$+5]             ; the next instruction's first operand
         eq [0], '^', [t]
         jz [t], find
         call draw
         eq [asleep], 2, [t]
         jnz [t], stop

         mov ask_main, [text]
         mov main, [line]
         call ask
         mov ask_a, [text]
         mov lines, [line]
         call ask
         mov ask_b, [text]
         mov lines+LONGEST+1, [line]
         call ask
         mov ask_c, [text]
         mov lines+LONGEST+1+LONGEST+1, [line]
         call ask
         mov ask_feed, [text]
         mov feed, [line]
         call ask
         eq [feed], 'y', [filming]
         out '\n'
         call sweep

; The main routine: a name, then a comma or the end of the line.
next:    mov [calling], [$+5]
         add [0], -'A', [c]
         mov bad_name, [text]
         lt [c], 0, [t]
         jnz [t], fail
         lt [c], 3, [t]
         jz [t], fail
         mul [c], LONGEST+1, [action]
         add [action], lines, [action]
         call perform
         add [calling], 1, [$+5]
         mov [0], [c]
         add [calling], 2, [calling]
         eq [c], ',', [t]
         jnz [t], next
         mov bad_comma, [text]
         jnz [c], fail
         call draw
         out [dust]
stop:    hlt

fail:    out '\n'
         call print
         hlt

; Follows the function at [action].
perform: arb 1
word:    call take
         mov 3, [turn]
         eq [c], 'L', [t]
         jnz [t], rotate
         mov 1, [turn]
         eq [c], 'R', [t]
         jnz [t], rotate
         mov 0, [distance]
digit:   mov bad_action, [text]
         lt [c], '0', [t]
         jnz [t], fail
         lt '9', [c], [t]
         jnz [t], fail
         mul [distance], 10, [distance]
         add [c], -'0', [c]
         add [distance], [c], [distance]
         call take
         eq [c], ',', [t]
         jnz [t], forward
         jnz [c], digit
forward: jz [distance], done
         add [distance], -1, [distance]
         mov [robot], [$+7]
         mov '#', [0]
         add [heading], strides, [$+5]
         add [0], [robot], [robot]
         mov [robot], [$+5]
         eq [0], '#', [t]
         jz [t], fall
         call sweep
         call show
         jmp forward
rotate:  add [heading], [turn], [heading]
         lt [heading], 4, [t]
         jnz [t], turned
         add [heading], -4, [heading]
turned:  call show
         call take
done:    eq [c], ',', [t]
         jnz [t], word
         mov bad_comma, [text]
         jnz [c], fail
         arb -1
         ret

fall:    mov [robot], [$+7]
         mov 'X', [0]
         call draw
         hlt

; Takes the function's next character into [c].
take:    mov [action], [$+5]
         mov [0], [c]
         add [action], 1, [action]
         ret

; The first time on a cell, the robot finds as much dust as the cell's number in the view.
sweep:   add [robot], swept-view, [seen+1]
seen:    jnz [0], [rb]
         mov [seen+1], [$+7]
         mov 1, [0]
         add [robot], -view, [t]
         add [dust], [t], [dust]
         ret

; Puts the robot in the view, and draws that if the feed is on.
show:    add [heading], arrows, [$+9]
         mov [robot], [$+7]
         mov [0], [0]
         jz [filming], [rb]
draw:    mov view, [text]

; Prints from [text] up to a zero.
print:   mov [text], [$+5]
         mov [0], [t]
         jz [t], [rb]
         out [t]
         add [text], 1, [text]
         jmp print

; Prints the prompt at [text], and reads a line into the zeros at [line].
ask:     arb 1
         call print
         arb -1
         mov 0, [length]
read:    in [c]
         eq [c], '\n', [t]
         jnz [t], entered
         mov too_long, [text]
         eq [length], LONGEST, [t]
         jnz [t], fail
         add [line], [length], [$+7]
         mov [c], [0]
         add [length], 1, [length]
         jmp read
entered: jnz [length], [rb]
         mov empty, [text]
         jmp fail

one:      data 1
asleep:   data 0
filming:  data 0
robot:    data 0                        ; the address of its cell in the view
heading:  data 0                        ; 0 to 3, clockwise from up
dust:     data 128                      ; the answer must be no character
calling:  data main
action:   data 0
turn:     data 0
distance: data 0
text:     data 0
line:     data 0
length:   data 0
c:        data 0
t:        data 0
strides:  data view-second, 1, second-view, -1
arrows:   data "^>v<"

main:     zero LONGEST+1
lines:    zero LONGEST+1+LONGEST+1+LONGEST+1
feed:     zero LONGEST+1

ask_main:   data "Main:\n", 0
ask_a:      data "Function A:\n", 0
ask_b:      data "Function B:\n", 0
ask_c:      data "Function C:\n", 0
ask_feed:   data "Continuous video feed?\n", 0
empty:      data "That line is empty.\n", 0
too_long:   data "That line is too long.\n", 0
bad_name:   data "Main may call only A, B and C.\n", 0
bad_action: data "A function holds only L, R and distances.\n", 0
bad_comma:  data "A comma is missing.\n", 0

view:    data "...........................................\n"
second:  data ".#.........................................\n"
         data ".#.........................................\n"
         data ".#.........................................\n"
         data ".#.........................................\n"
         data ".#####.....................................\n"
         data ".....#.....................................\n"
         data "...#######.................................\n"
         data "...#.#...#.................................\n"
         data "...#.#...#.................................\n"
         data "...#.#...#.................................\n"
         data "...#####.#.................................\n"
         data ".....#.#.#.................................\n"
         data ".....#####.....#####.....#######.#####.....\n"
         data ".......#.......#...#.....#.....#.#...#.....\n"
         data ".......#.......#...#.....#.....#.#.^######.\n"
         data ".......#.......#...#.....#.....#.#...#...#.\n"
         data ".......#.......#...#...#########.#...#...#.\n"
         data ".......#.......#...#...#.#.......#...#...#.\n"
         data ".......#########...#...#.#########...#...#.\n"
         data "...................#...#.............#...#.\n"
         data "...................#####.............#####.\n"
         data "...........................................\n"
         data "\n", 0

stack:   zero 8
swept:                                  ; a flag for each cell of the view, past the end of the program
