/** What a form's field can bring in. Each tells of a refusal itself, and then answers null. */
import { post } from "../server/api";
import { tellOf } from "../state/notices";
import { chooseFiles, upload } from "./files";

const PICTURES = ".png,.jpg,.jpeg,.svg";
const FLOORS = ".png,.jpg,.jpeg,.webp,.dd2vtt,.uvtt,.df2vtt";

async function copied(accept: string, floor: boolean): Promise<string | null> {
  const files = await chooseFiles(accept, false);
  if (!files.length) return null;
  try {
    return (await upload<{ name: string }>("picture", files, { floor })).name;
  } catch (error) {
    tellOf(error);
    return null;
  }
}

/** Copies a picture beside the dungeon, and answers with its name there. Call it from a click. */
export const choosePicture = () => copied(PICTURES, false);
/** The same for a room's floor, which may be a Universal VTT map. */
export const chooseFloor = () => copied(FLOORS, true);

/** What the text does not give is empty. Rows with no rolls of their own are numbered from 1. */
export interface PastedTable {
  title: string;
  dice: string;
  columns: string[];
  rows: { roll: string; cells: string[] }[];
  notes: string[];
}

/** A list, a Markdown table, or cells from a spreadsheet. */
export async function pastedTable(text: string): Promise<PastedTable | null> {
  try {
    return await post<PastedTable>("rows", { text });
  } catch (error) {
    tellOf(error);
    return null;
  }
}
