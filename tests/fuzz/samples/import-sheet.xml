<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>
<row r="1">
<c r="A1" t="inlineStr"><is><t>名前</t></is></c>
<c r="B1" t="inlineStr"><is><t>難易度</t></is></c>
<c r="C1" t="inlineStr"><is><t>Default</t></is></c>
<c r="D1" t="inlineStr"><is><t>射程</t></is></c>
<c r="E1" t="inlineStr"><is><t>Damage</t></is></c>
</row><row r="2">
<c r="A2" t="inlineStr"><is><t>蹴り</t></is></c>
<c r="B2" t="inlineStr"><is><t>難</t></is></c>
<c r="C2" t="inlineStr"><is><t>〈空手〉-2</t></is></c>
<c r="D2" s="1"><v>45293</v></c>
<c r="E2"><f>1+1</f><v>2</v></c>
</row><row r="3">
<c r="A3" t="inlineStr"><is><t>Axe</t></is></c>
<c r="C3" t="e"><f>Z9</f><v>#REF!</v></c>
<c r="D3" t="b"><v>1</v></c>
</row></sheetData>
<mergeCells>
<mergeCell ref="B2:B3"/>
</mergeCells>
<hyperlinks><hyperlink ref="A2" location="A1"/></hyperlinks></worksheet>
