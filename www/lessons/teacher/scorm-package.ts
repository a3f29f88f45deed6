// Packs a lesson's web page as a SCORM 1.2 package.

import { strToU8, zipSync } from "fflate";

export function scormPackage(title: string, page: string): Uint8Array<ArrayBuffer> {
  return zipSync({ "imsmanifest.xml": strToU8(manifest(title)), "index.html": strToU8(page) });
}

function manifest(title: string): string {
  const text = new XMLSerializer().serializeToString(
    new Text(title.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lifetank-lesson" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${text}</title>
      <item identifier="lesson" identifierref="page">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}
