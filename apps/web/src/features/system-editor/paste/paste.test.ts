import { describe, expect, test } from "vitest";
import { readNumbers } from "./numbers";
import { readWords } from "./words";

const refusal = (message: string) => ({ refusal: { code: "invalid", message } });

describe("a pasted table of numbers", () => {
  const rows = [[4], [6], [14], [17]];
  const headed = { rows, columns: ["Points"], rowHead: "Level" };

  test.each([
    ["one row with spaces", "4 6 14 17", { rows }],
    ["one row with commas", "4, 6, 14, 17", { rows }],
    ["one row of cells", "4\t6\t14\t17\r\n", { rows }],
    ["one column", "4\n6\n\n14\n17\n", { rows }],
    ["one column under a heading", "Points\n4\n6\n14\n17", { rows, columns: ["Points"] }],
    ["numbered rows", "1\t4\n2\t6\n3\t14\n4\t17", { rows }],
    ["headings and a title", "Spell points\t\nLevel\tPoints\n1st\t4\n2nd\t6\n3rd\t14\n4th\t17", headed],
    ["levels in the last column", "Points,Level\n4,1\n6,2\n14,3\n17,4", headed],
    ["semicolons", "Level;Points\n1;4\n2;6\n3;14\n4;17", headed],
    ["Markdown", "| Level | Points |\n|---|--:|\n| 1 | 4 |\n| 2 | 6 |\n| 3 | 14 |\n| 4 | 17 |", headed],
    ["a PDF's lines", "Level Points\n1 4\n2 6\n3 14\n4 17", headed],
    ["a table that runs across", "Level\t1\t2\t3\t4\nPoints\t4\t6\t14\t17", headed],
    [
      "ranges",
      "3\t−2\n4–5\t-1\n6 to 7\t+1\n8+\t+2",
      { first: 3, nearest: true, rows: [[-2], [-1], [-1], [1], [1], [2]] },
    ],
    ["only the levels where it changes", "Level,Points\n1,4\n3,6", { ...headed, rows: [[4], [4], [6]] }],
    ["thousands", "1\t1,200\n2\t2,500", { rows: [[1200], [2500]] }],
    ["named rows", "Cantrip\t0\nLesser\t2", { rows: [[0], [2]], rowLabels: ["Cantrip", "Lesser"] }],
    [
      "slots, with dashes and gaps",
      "Level\t1\t2\n1\t1\t—\n2\t2\n3\t2\t1",
      {
        rowHead: "Level",
        columns: ["1", "2"],
        rows: [
          [1, 0],
          [2, 0],
          [2, 1],
        ],
      },
    ],
  ])("is read from %s", (_, text, table) => {
    expect(readNumbers(text).table).toEqual(table);
  });

  test("is read as the DM says, where the guess was wrong", () => {
    expect(readNumbers("1\t0\n2\t1").table).toEqual({ rows: [[0], [1]] });
    expect(readNumbers("1\t0\n2\t1", { keyed: false }).table).toEqual({
      rows: [
        [1, 0],
        [2, 1],
      ],
    });
  });

  test.each([
    ["1\t4\n2\t6.5", "“6.5” is not a whole number, in the row that starts “2”."],
    ["1-2\t4\n2-4\t6", "The first column should count upwards, as in 1, 2, 3-5. It does not at “2-4”."],
    ["1-500\t4\n501\t5", "A table can have at most 100 rows."],
    ["", "There are no numbers in that."],
  ])("is refused with its cause: %j", (text, message) => {
    expect(readNumbers(text).table).toEqual(refusal(message));
  });
});

describe("a pasted table of words", () => {
  const plain = {
    dice: "d3",
    rows: [{ text: "Smoke, then sparks." }, { text: "3 rats appear." }, { text: "Silence." }],
  };

  test.each([
    ["plain lines", "Smoke, then sparks.\n3 rats appear.\nSilence.\n"],
    ["bullets", "- Smoke, then sparks.\n- 3 rats appear.\n- Silence."],
    ["one row of cells", "Smoke, then sparks.\t3 rats appear.\tSilence."],
    ["a numbered list that wraps", "Mishaps\n1. Smoke, then\nsparks.\n2. 3 rats appear.\n3) Silence."],
    ["cells under headings", "d3\tResult\n1\tSmoke, then sparks.\n2\t3 rats appear.\n3\tSilence."],
    ["commas", 'Roll,Result\n1,"Smoke, then sparks."\n2,3 rats appear.\n3,Silence.'],
    ["numbers in the last column", "Smoke, then sparks.\t1\n3 rats appear.\t2\nSilence.\t3"],
    ["two halves side by side", "1\tSmoke, then sparks.\t3\tSilence.\n2\t3 rats appear."],
    ["numbers on lines of their own", "1\nSmoke, then sparks.\n2\n3 rats appear.\n3\nSilence."],
  ])("is read from %s", (_, text) => {
    expect(readWords(text)).toEqual(plain);
  });

  test("keeps its ranges, and is given dice that fit them", () => {
    expect(readWords("2-6 Smoke\n7 Rats\n8–12 Silence")).toEqual({
      dice: "2d6",
      rows: [{ upTo: 6, text: "Smoke" }, { text: "Rats" }, { upTo: 12, text: "Silence" }],
    });
    expect(readWords("01-90\tSmoke\n91-00\tRats")).toMatchObject({ dice: "d100", rows: [{ upTo: 90 }, { upTo: 100 }] });
  });

  test.each([
    ["1\tSmoke\n3\tRats", "There is no row for 2."],
    ["1-2\tSmoke\n2\tRats", "There are two rows for 2."],
    ["1\tSmoke\n3-Feb\tRats", "“3-Feb” is not a number or a range such as 1-3."],
    ["2-Jan\tSmoke\n3\tRats\n4\tSilence", "“2-Jan” is not a number or a range such as 1-3."],
  ])("is refused with its cause: %j", (text, message) => {
    expect(readWords(text)).toEqual(refusal(message));
  });
});

test("what a heading adds to its dice is kept, so that the last rows can be reached", () => {
  expect(readWords("d8 + corruption\tResult\n1-8\tDogs howl.\n9+\tIt speaks.").dice).toBe("d8 + corruption");
});
