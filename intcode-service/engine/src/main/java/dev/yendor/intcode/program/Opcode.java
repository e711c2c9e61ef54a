package dev.yendor.intcode.program;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ten operations. Each name, in lower case, is the assembler's mnemonic. */
public enum Opcode {
    ADD(1, 3),
    MUL(2, 3),
    IN(3, 1),
    OUT(4, 1),
    JNZ(5, 2),
    JZ(6, 2),
    LT(7, 3),
    EQ(8, 3),
    ARB(9, 1),
    HLT(99, 0);

    private static final Opcode[] ALL = values();

    private final int code;
    private final int parameters;

    Opcode(int code, int parameters) {
        this.code = code;
        this.parameters = parameters;
    }

    /** The operation of an instruction word, if it has one. */
    public static @Nullable Opcode of(long word) {
        int code = (int) (word % 100);
        return code == HLT.code ? HLT : code >= ADD.code && code <= ARB.code ? ALL[code - 1] : null;
    }

    public int code() {
        return code;
    }

    public int parameters() {
        return parameters;
    }

    /** Whether the last parameter is a cell to write. */
    public boolean stores() {
        return parameters == 3 || this == IN;
    }

    public boolean jumps() {
        return this == JNZ || this == JZ;
    }

    /** Whether a jump is taken when its first parameter has this value. */
    public boolean jumpsOn(long condition) {
        return (condition != 0) == (this == JNZ);
    }

    public String mnemonic() {
        return name().toLowerCase(Locale.ROOT);
    }
}
