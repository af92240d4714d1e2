declare module "to-utf-8" {
  export default function toUtf8(options: { newline: boolean; detectSize: number }): NodeJS.ReadWriteStream;
}
