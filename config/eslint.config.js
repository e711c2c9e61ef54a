import js from "@eslint/js";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      // tsc finds undefined names, and knows each platform's globals.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text: build nodes instead." })),
      ],
    },
  },
];
