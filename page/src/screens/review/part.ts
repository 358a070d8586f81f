// "Review my night", fetched when it is first opened.

import { dialogPart, withStyles } from "../../controls/parts";

export const REVIEW_MY_NIGHT = "Review my night";

const fetched = () => withStyles("review", import("./Night"));

export const TableReview = dialogPart(REVIEW_MY_NIGHT, async () => (await fetched()).OfTable);
export const FileReview = dialogPart(REVIEW_MY_NIGHT, async () => (await fetched()).OfFiles);
