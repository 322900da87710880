import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from './refusal.js';

/** The text of an uploaded file, in any of the encodings that Notepad saves. */
export function fileText(bytes: Uint8Array): string {
  const words = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (/^(?:%PDF|\{\\rtf)/.test(words) || words.includes('\0')) {
    throw new Refusal('That file is not plain text. Save it as a .txt file, or copy its text and paste it.');
  }
  return words;
}
