<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="2.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:fo="http://www.w3.org/1999/XSL/Format">
    <xsl:template match="/invoice">
        <fo:root font-family="Helvetica" font-size="11pt">
            <fo:layout-master-set>
                <fo:simple-page-master master-name="a4" page-width="210mm" page-height="297mm" margin="20mm">
                    <fo:region-body margin-bottom="10mm"/>
                    <fo:region-after extent="8mm"/>
                </fo:simple-page-master>
            </fo:layout-master-set>
            <fo:page-sequence master-reference="a4">
                <fo:static-content flow-name="xsl-region-after">
                    <fo:block text-align="center">Page <fo:page-number/></fo:block>
                </fo:static-content>
                <fo:flow flow-name="xsl-region-body">
                    <fo:block font-size="18pt" space-after="6mm">Invoice <xsl:value-of select="@number"/></fo:block>
                    <fo:table table-layout="fixed" width="100%">
                        <fo:table-body>
                            <xsl:apply-templates select="item"/>
                        </fo:table-body>
                    </fo:table>
                    <fo:block font-weight="bold" text-align="end" space-before="4mm">
                        Total <xsl:value-of select="format-number(sum(item/(@count * @price)), '#,##0.00')"/>
                    </fo:block>
                </fo:flow>
            </fo:page-sequence>
        </fo:root>
    </xsl:template>

    <xsl:template match="item">
        <fo:table-row>
            <fo:table-cell>
                <fo:block><xsl:value-of select="@name"/></fo:block>
            </fo:table-cell>
            <fo:table-cell text-align="end">
                <fo:block><xsl:value-of select="@count"/></fo:block>
            </fo:table-cell>
            <fo:table-cell text-align="end">
                <fo:block><xsl:value-of select="format-number(@count * @price, '#,##0.00')"/></fo:block>
            </fo:table-cell>
        </fo:table-row>
    </xsl:template>
</xsl:stylesheet>
